// A solo game's panels, and what they say about ranking.

import type { Period } from "#generated/types/protocol";
import { count, plural, translated } from "./grammar";

/** Why a game will not count. A narrow button has room only for the short form. */
export interface Warning {
  readonly short: string;
  readonly full: string;
}

export const soloText = translated("soloText", {
  start: "Start",
  playDaily: "Play the daily",
  newGame: "New game",
  modes: "Modes",
  versus: "Versus",
  ranks: "Ranks",
  download: "Download",
  openReplayFile: "Open a replay file",
  yourBest: (result: string) => `Your best: ${result}`,
  newBest: "New personal best",
  record: "New record",
  /** `gap` is points or seconds, `place` is such as "3rd", and `period` is a leaderboard's. */
  shortOf: {
    today: (gap: string, place: string) => `${gap} short of ${place} today`,
    week: (gap: string, place: string) => `${gap} short of ${place} this week`,
    all: (gap: string, place: string) => `${gap} short of ${place} of all time`,
  } satisfies Record<Period, unknown>,
  shortOfBest: (gap: string) => `${gap} short of your best`,
  betterBy: (gap: string) => `${gap} better than before`,
  seconds: (seconds: string) => `${seconds} s`,
  cannotSave: "This browser cannot save your game.",

  hints: { label: "Hints", hint: "Mark where the computer would play" },
  computersChoice: "The computer's choice",

  streak: (days: number) => plural(days, { one: `${days} day`, other: `${count(days)} days` }),
  daysInARow: (days: number) =>
    plural(days, { one: `${days} day in a row`, other: `${count(days)} days in a row` }),
  dailyUnavailable: { banned: "Closed to you", signedOut: "Signed out", offline: "No connection" },

  unranked: { short: "Not ranked", full: "Not ranked" },
  rankedOnSignIn: { short: "Ranked once you sign in", full: "Ranked once you sign in" },
  notRanked: {
    linked: { short: "Not ranked", full: "Not ranked: linked pieces" },
    banned: { short: "Not ranked", full: "Not ranked: you are banned" },
    signedOut: { short: "Not ranked", full: "Not ranked: you are signed out" },
    refused: { short: "Not ranked", full: "Not ranked: the arcade refused" },
    offline: { short: "Not ranked", full: "Not ranked: no connection" },
  },
  noDaily: {
    banned: { short: "No daily", full: "No daily: you are banned" },
    signedOut: { short: "No daily", full: "No daily: you are signed out" },
    refused: { short: "No daily", full: "No daily: the arcade refused" },
    offline: { short: "No daily", full: "No daily: no connection" },
  },

  paused: {
    confirmRestart: "Press restart again to give this game up.",
    confirmRestartWith: (key: string) => `Press restart (${key}) again to give this game up.`,
    takenOver: "You have taken over a replay. This is practice, and is not ranked.",
    unranked: "This game is not ranked.",
    pastDaily: "An earlier day's challenge.",
    daily: "The daily challenge.",
    nextGame: (warning: string) => `Next game · ${warning}`,
  },

  run: {
    sending: "Checking your run…",
    notStored: "Not sent yet, and this browser cannot save it. Keep this page open.",
    waiting: "Saved. It will be ranked when the arcade answers.",
    held: "You were signed out. This run is saved until you sign in.",
    refused: (reason: string) => `Not ranked. ${reason}`,
    practice: "Practice: not ranked.",
    ownSeed: "Not ranked: its pieces were not dealt by the arcade.",
    unfinished: "Only a finished run is ranked.",
    tooLong: "Too long to be ranked.",
  },
  rankIn: {
    today: (rank: number) => `#${rank} today`,
    week: (rank: number) => `#${rank} this week`,
    all: (rank: number) => `#${rank} all time`,
  } satisfies Record<Period, unknown>,
  rankOn: (rank: number, date: string) => `#${rank} on ${date}`,
  stillRanked: (place: string) => `You are still ${place}`,
  resultToShare: "Your result, to share",
  dailyOf: (game: string, date: string) => `${game} daily ${date}`,

  openingReplay: "Opening the replay…",
  backToGame: "Back to the game",
  takeOver: "Take over",
  makeLink: "Make a link",
  raceRun: "Race this run",
});
