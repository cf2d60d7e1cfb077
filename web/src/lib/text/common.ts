// Texts that any page may show: the games' names, the shared components and the shell.

import type { OnlineGame } from "#generated/types/protocol";
import { count, type Part, plural, rich, translated } from "./grammar";

const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

export const commonText = translated("commonText", {
  siteName: "Plummet",
  tabTitle: (page: string, site: string) => `${page} · ${site}`,
  games: {
    blocks: "Block Fall",
    sand: "Sandtris",
    four: "Four in a Row",
  } satisfies Record<OnlineGame, string>,
  /** The solo modes of both falling games, and the daily challenge's leaderboard. */
  modes: {
    marathon: "Marathon",
    sprint: "Sprint",
    sprint20: "Sprint 20",
    sprint100: "Sprint 100",
    ultra: "Ultra",
    dig: "Dig",
    dig100: "Dig 100",
    practice: "Practice",
    retro: "Retro",
    classic: "Classic",
    speed: "Speed",
    zen: "Zen",
    colour: "Timed colour",
    endless: "Endless colour",
    endless_medium: "Endless medium",
    endless_hard: "Endless hard",
    endless_practice: "Endless practice",
    race: "Colour race",
    daily: "Daily",
  },

  back: "Back",
  cancel: "Cancel",
  close: "Close",
  copied: "Copied",
  copy: "Copy",
  done: "Done",
  loading: "Loading…",
  play: "Play",
  playAgain: "Play again",
  save: "Save",
  tryAgain: "Try again",

  allGames: "All games",
  seeAllGames: "See all games",
  leaderboards: "Leaderboards",
  tournaments: "Tournaments",
  lobby: "Lobby",
  menu: "Menu",
  settings: "Settings",
  console: "Console",
  yourProfile: "Your profile",
  onThisDevice: "On this device",
  mute: "Mute",
  turnSoundOn: "Turn sound on",

  loopbackLink: (command: Part) =>
    rich`This link works only on this computer. To share it, start the arcade with ${command}.`,
  withUnit: (label: string, unit: string) => `${label} (${unit})`,
  outOfRange: (label: string, min: number, max: number, kept: string) =>
    `${label} goes from ${min} to ${max}, so it stays at ${kept}.`,

  /** Such as "22nd". */
  ordinal: (rank: number) => count(rank) + plural(rank, ORDINAL_ENDINGS, "ordinal"),
  language: "Language",
  automatic: "Automatic",
  /** Shown under the choice of language, except in English. */
  modelMade: "This translation was made by a language model, and may have mistakes.",

  justNow: "Just now",
  onlineClosed: "Online play is closed to you",
});
