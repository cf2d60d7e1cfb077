// How a tournament reads in a list, or in a notice on another page.

import type { Format } from "#generated/types/tournament";
import { commonText } from "./common";
import { count, plural, translated } from "./grammar";

export const termsText = translated("termsText", {
  formats: {
    arena: "Arena",
    swiss: "Swiss",
    round_robin: "Round robin",
    knockout: "Knockout",
    contest: "Contest",
  } satisfies Record<Format, string>,
  contestOf: (mode: string) => `${mode} contest`,
  bestOf: (games: number) => `Best of ${games}`,
  withBots: "Open to bots",
  meetTwice: "All meet twice",
  players: (total: number) =>
    plural(total, { one: `${total} player`, other: `${count(total)} players` }),
  lines: (total: number) => plural(total, { one: `${total} line`, other: `${count(total)} lines` }),
  wonBy: (name: string) => `Won by ${name}`,
  place: (rank: number, total: number) => `${commonText.ordinal(rank)} of ${count(total)}`,
  older: "Show older",
  enter: "Enter",
  watch: "Watch",
  results: "Results",

  notice: {
    label: "Your tournament",
    open: "Open",
    play: "Play",
    dismiss: "Dismiss",
    gameIsOn: (name: string, opponent: string) => `${name}: your game against ${opponent} is on`,
    contestIsOn: (name: string) => `${name} is on`,
    paused: (name: string) => `You are paused in ${name}`,
    over: (name: string) => `${name} is over`,
    waiting: (name: string) => `You are in ${name}, and will be taken to your next game`,
  },
});
