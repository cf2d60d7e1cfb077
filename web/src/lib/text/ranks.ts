import type { Period } from "#generated/types/protocol";
import { count, plural, translated } from "./grammar";

const players = (total: number) =>
  plural(total, { one: `${total} player`, other: `${count(total)} players` });

export const ranksText = translated("ranksText", {
  game: "Game",
  mode: "Mode",
  period: "Period",
  periods: { today: "Today", week: "This week", all: "All time" } satisfies Record<Period, string>,
  standings: "Standings",
  empty: "Nobody has a run here yet. Yours would be first.",
  players,
  dailyPlayers: (mode: string, total: number) => `Today's ${mode}: ${players(total)}`,
  withoutYou: (heading: string) => `${heading}. You have no run here yet`,
  you: "You",
  rating: "Rating",
  whose: "Ladder",
  people: "People",
  bots: "Bots",
  emptyBotLadder: "No two bots have played a rated game yet.",
  emptyLadder: "Nobody has played a rated game yet.",
  unrated: (heading: string) => `${heading}. You have no rated game yet`,
  ratedGames: (total: number) =>
    plural(total, { one: `${total} rated game`, other: `${count(total)} rated games` }),
  watchRun: "Watch this run",
  raceRun: "Race this run",
  race: (name: string) => `Race ${name}`,
});
