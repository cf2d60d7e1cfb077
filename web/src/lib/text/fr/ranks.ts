import { count, plural } from "../grammar";
import type * as english from "../ranks";

const players = (total: number): string =>
  plural(total, { one: `${total} joueur`, other: `${count(total)} joueurs` });

export const ranksText: typeof english.ranksText = {
  game: "Jeu",
  mode: "Mode",
  period: "Période",
  periods: { today: "Jour", week: "Semaine", all: "Général" },
  standings: "Classement",
  empty: "Personne n’a encore de score ici. Le tien serait le premier.",
  players,
  dailyPlayers: (mode, total) => `${mode} du jour : ${players(total)}`,
  withoutYou: (heading) => `${heading}. Tu n’as pas encore de score ici`,
  you: "Toi",
  rating: "Cote",
  whose: "Tableau",
  people: "Humains",
  bots: "Bots",
  emptyBotLadder: "Pas encore de partie classée entre deux bots.",
  emptyLadder: "Personne n’a encore joué de partie classée.",
  unrated: (heading) => `${heading}. Tu n’as pas encore de partie classée`,
  ratedGames: (total) =>
    plural(total, { one: `${total} partie classée`, other: `${count(total)} parties classées` }),
  watchRun: "Voir cette partie",
  raceRun: "Défier ce temps",
  race: (name) => `Défier ${name}`,
};
