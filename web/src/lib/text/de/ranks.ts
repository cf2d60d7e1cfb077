import { count, plural } from "../grammar";
import type * as english from "../ranks";

const players = (total: number): string => `${count(total)} Spieler`;

export const ranksText: typeof english.ranksText = {
  game: "Spiel",
  mode: "Modus",
  period: "Zeitraum",
  periods: { today: "Heute", week: "Diese Woche", all: "Gesamt" },
  standings: "Rangliste",
  empty: "Hier gibt es noch keinen Lauf. Deiner wäre der erste.",
  players,
  dailyPlayers: (mode, total) => `Heute ${mode}: ${players(total)}`,
  withoutYou: (heading) => `${heading}. Du hast hier noch keinen Lauf`,
  you: "Du",
  rating: "Wertung",
  whose: "Liste",
  people: "Menschen",
  bots: "Bots",
  emptyBotLadder: "Noch kein gewertetes Spiel zwischen zwei Bots.",
  emptyLadder: "Noch hat niemand gewertet gespielt.",
  unrated: (heading) => `${heading}. Du hast noch kein gewertetes Spiel`,
  ratedGames: (total) =>
    plural(total, { one: `${total} gewertetes Spiel`, other: `${count(total)} gewertete Spiele` }),
  watchRun: "Lauf ansehen",
  raceRun: "Gegen den Lauf",
  race: (name) => `Gegen ${name}`,
};
