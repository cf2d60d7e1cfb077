import type { OnlineGame } from "#generated/types/protocol";
import { count, plural, translated } from "./grammar";

export const hubText = translated("hubText", {
  title: "Arcade",
  tagline: "An arcade of things that fall",
  closed: "Closed",
  games: "Games",
  today: "Today",
  here: (people: number) => `${count(people)} here`,
  dailyOf: (game: string, mode: string) => `Today's ${game} challenge: ${mode}`,
  done: "Done",
  streak: (days: number) =>
    plural(days, { one: `${days} day in a row`, other: `${days} days in a row` }),
  pitches: {
    blocks: "Stack, spin and clear, alone or versus.",
    sand: "Every block crumbles into sand.",
    four: "Play a friend, or a perfect solver.",
  } satisfies Record<OnlineGame, string>,
});
