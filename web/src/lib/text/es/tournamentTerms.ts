import { count, plural } from "../grammar";
import type * as english from "../tournamentTerms";
import { commonText } from "./common";

export const termsText: typeof english.termsText = {
  formats: {
    arena: "Arena",
    swiss: "Suizo",
    round_robin: "Liga",
    knockout: "Copa",
    contest: "Concurso",
  },
  contestOf: (mode) => `Concurso de ${mode}`,
  bestOf: (games) => `Al mejor de ${games}`,
  withBots: "Admite bots",
  meetTwice: "Ida y vuelta",
  players: (total) =>
    plural(total, { one: `${total} jugador`, other: `${count(total)} jugadores` }),
  lines: (total) => plural(total, { one: `${total} línea`, other: `${count(total)} líneas` }),
  wonBy: (name) => `Ganó ${name}`,
  place: (rank, total) => `${commonText.ordinal(rank)} de ${count(total)}`,
  older: "Ver anteriores",
  enter: "Unirse",
  watch: "Ver",
  results: "Resultados",

  notice: {
    label: "Tu torneo",
    open: "Abrir",
    play: "Jugar",
    dismiss: "Cerrar",
    gameIsOn: (name, opponent) => `${name}: empezó tu partida contra ${opponent}`,
    contestIsOn: (name) => `${name} ya empezó`,
    paused: (name) => `Estás en pausa en ${name}`,
    over: (name) => `${name} terminó`,
    waiting: (name) => `Estás en ${name}, y te llevaremos a tu próxima partida`,
  },
};
