// The rules that a room can choose, and its teams.

import type { SoloGame } from "#generated/types/replay";
import type { AttackTable, MatchRules, Preset, SpinRule } from "#generated/types/versus";
import { translated } from "./grammar";

export const rulesText = translated("rulesText", {
  rules: "Rules",
  presets: {
    standard: "Standard",
    multiplier: "Multiplier",
    gentle: "Gentle",
    colour: "Colour",
  } satisfies Record<Preset, string>,
  custom: "Custom",
  named: (preset: string) => `${preset} rules`,
  about: {
    standard: "The rules of quick play.",
    multiplier:
      "Combos multiply attack, and a long back-to-back chain is stored until it breaks. Any piece can spin, and a long round speeds up.",
    colour:
      "Join the walls with one colour. What you clear is poured on your opponent, in one colour.",
    gentle: "For beginners: half the garbage, with more warning, and a little at a time.",
  } satisfies Record<Preset, string>,
  aboutCustom: "Rules of your own. Choose a preset to start again from it.",
  differences: "What differs from Standard",
  customise: "Custom rules",
  change: "Change rules",
  apply: "Use these rules",
  link: "Link to these rules",
  badLink: (name: string) => `The link's rules were not used, because of its “${name}”.`,
  labels: {
    attack: "Attack table",
    gravity: "Gravity",
    rise_from_s: "Rise begins at",
    gravity_rise_s: "Gravity rises every",
    attack_rise_percent: "Attack rise a minute",
    garbage_percent: "Garbage multiplier",
    garbage_delay_ms: "Garbage delay",
    garbage_cap: "Garbage cap",
    messiness_percent: "Messiness",
    spins: "Spins",
    srs_plus: "SRS+ kicks",
    hold: "Hold",
    previews: "Previews",
    colour: "Clear by colour",
  } satisfies Record<keyof MatchRules, string>,
  hints: {
    garbage_cap: "Rows after one piece",
    messiness_percent: "How often the gap moves",
  } as Partial<Record<keyof MatchRules, string>>,
  attackTables: {
    standard: "Combos add",
    multiplier: "Combos multiply",
  } satisfies Record<AttackTable, string>,
  spins: { none: "None", t_only: "T only", all: "All pieces" } satisfies Record<SpinRule, string>,
  gravity: {
    blocks: (level: number) => (level > 0 ? `Level ${level}` : "None"),
    sand: (times: number) => `×${times}`,
  } satisfies Record<SoloGame, (value: number) => string>,
  seconds: (seconds: string) => `${seconds} s`,
  never: "Never",
  on: "On",
  off: "Off",

  handicap: "Garbage taken",
  handicapMeans: "A handicap. Give a beginner less than 100%, or a strong player more.",
  ownHandicap: "Garbage you take",
  takes: (share: string) => `${share} garbage`,
  teams: "Teams",
  noTeams: "Each alone",
  teamCount: (teams: number) => `${teams} teams`,
  team: "Team",
  teamNames: ["Circles", "Triangles", "Squares", "Diamonds"],
  teamWins: (team: string) => `${team} win`,
});
