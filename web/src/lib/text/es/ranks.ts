import { count, plural } from "../grammar";
import type * as english from "../ranks";

const players = (total: number): string =>
  plural(total, { one: `${total} jugador`, other: `${count(total)} jugadores` });

export const ranksText: typeof english.ranksText = {
  game: "Juego",
  mode: "Modo",
  period: "Periodo",
  periods: { today: "Hoy", week: "Semana", all: "Histórico" },
  standings: "Posiciones",
  empty: "Aún no hay marcas aquí. La tuya sería la primera.",
  players,
  dailyPlayers: (mode, total) => `${mode} de hoy: ${players(total)}`,
  withoutYou: (heading) => `${heading}. Aún no tienes marca aquí`,
  you: "Tú",
  rating: "Rating",
  whose: "Ranking",
  people: "Personas",
  bots: "Bots",
  emptyBotLadder: "Aún no hay partidas puntuadas entre bots.",
  emptyLadder: "Nadie ha jugado aún una partida puntuada.",
  unrated: (heading) => `${heading}. Aún no tienes partidas puntuadas`,
  ratedGames: (total) =>
    plural(total, {
      one: `${total} partida puntuada`,
      other: `${count(total)} partidas puntuadas`,
    }),
  watchRun: "Ver esta partida",
  raceRun: "Retar esta marca",
  race: (name) => `Correr contra ${name}`,
};
