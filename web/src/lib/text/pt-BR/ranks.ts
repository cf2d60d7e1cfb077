import { count, plural } from "../grammar";
import type * as english from "../ranks";

const players = (total: number): string =>
  total === 0
    ? "0 jogadores"
    : plural(total, { one: "1 jogador", other: `${count(total)} jogadores` });

export const ranksText: typeof english.ranksText = {
  game: "Jogo",
  mode: "Modo",
  period: "Período",
  periods: { today: "Hoje", week: "Semana", all: "Geral" },
  standings: "Classificação",
  empty: "Ninguém tem resultado aqui ainda. O seu seria o primeiro.",
  players,
  dailyPlayers: (mode, total) => `${mode} de hoje: ${players(total)}`,
  withoutYou: (heading) => `${heading}. Você ainda não tem resultado aqui`,
  you: "Você",
  rating: "Rating",
  whose: "Ranking",
  people: "Pessoas",
  bots: "Bots",
  emptyBotLadder: "Ainda não houve partida ranqueada entre bots.",
  emptyLadder: "Ninguém jogou uma partida ranqueada ainda.",
  unrated: (heading) => `${heading}. Você ainda não jogou ranqueadas`,
  ratedGames: (total) =>
    plural(total, { one: `${total} ranqueada`, other: `${count(total)} ranqueadas` }),
  watchRun: "Ver esta partida",
  raceRun: "Apostar corrida",
  race: (name) => `Correr contra ${name}`,
};
