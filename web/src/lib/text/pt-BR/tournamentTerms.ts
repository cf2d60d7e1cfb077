import { count, plural } from "../grammar";
import type * as english from "../tournamentTerms";
import { commonText } from "./common";
import { ranksText } from "./ranks";

export const termsText: typeof english.termsText = {
  formats: {
    arena: "Arena",
    swiss: "Suíço",
    round_robin: "Pontos corridos",
    knockout: "Mata-mata",
    contest: "Prova",
  },
  contestOf: (mode) => `Prova: ${mode}`,
  bestOf: (games) => `Melhor de ${games}`,
  withBots: "Aberto a bots",
  meetTwice: "Turno e returno",
  players: ranksText.players,
  lines: (total) =>
    total === 0 ? "0 linhas" : plural(total, { one: "1 linha", other: `${count(total)} linhas` }),
  wonBy: (name) => `Vitória de ${name}`,
  place: (rank, total) => `${commonText.ordinal(rank)} de ${count(total)}`,
  older: "Ver anteriores",
  enter: "Entrar",
  watch: "Assistir",
  results: "Resultados",

  notice: {
    label: "Seu torneio",
    open: "Abrir",
    play: "Jogar",
    dismiss: "Fechar",
    gameIsOn: (name, opponent) => `${name}: sua partida contra ${opponent} começou`,
    contestIsOn: (name) => `${name} começou`,
    paused: (name) => `Você está em pausa no torneio ${name}`,
    over: (name) => `${name} terminou`,
    waiting: (name) => `Você está no torneio ${name}, e sua próxima partida abre sozinha`,
  },
};
