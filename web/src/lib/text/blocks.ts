// Block Fall.

import type { Clear, Ending, Step } from "#generated/types/blocks";
import { translated } from "./grammar";
import { playText } from "./play";

export const blocksText = translated("blocksText", {
  modes: {
    marathon: "Endless, and faster every ten lines.",
    sprint: "Clear 40 lines as fast as you can.",
    sprint20: "Clear 20 lines as fast as you can.",
    sprint100: "Clear 100 lines as fast as you can.",
    ultra: "Score all that you can in two minutes.",
    dig: "Dig through ten rows of garbage against the clock.",
    dig100: "Dig through 100 rows of garbage, ten at a time.",
    practice: "The lab: no gravity. Undo, paint a field and find perfect clears.",
    retro: "Graph paper and the plainest rules: no ghost, no hold, no mercy.",
  },
  endings: {
    block_out: "Game over",
    lock_out: "Game over",
    top_out: "Game over",
    finished: "Finished",
    time_up: playText.timeUp,
  } satisfies Record<Ending, string>,
  length: "Length",
  lineCount: (lines: number) => `${lines} lines`,
  rowCount: (rows: number) => `${rows} rows`,
  drills: "Drills",
  lab: "Lab",
  statistics: "Statistics",
  finesseRate: "Finesse",
  startLevel: "Start at level",

  lines: "Lines",
  faults: "Faults",
  quads: "Quads",
  spins: "T-spins",
  toGo: "To go",
  rowsToGo: "Rows to go",
  hold: "Hold",
  empty: "Empty",
  danger: "Danger",
  holdFirst: "Hold first",

  /** By the kind of spin, and then by the rows cleared. */
  clears: {
    none: ["", "Single", "Double", "Triple", "Quad"],
    mini: [
      "Mini spin",
      "Mini spin single",
      "Mini spin double",
      "Mini spin triple",
      "Mini spin quad",
    ],
    full: ["T-spin", "T-spin single", "T-spin double", "T-spin triple"],
  } satisfies Record<Clear["spin"], string[]>,
  miniSpinOf: (piece: string, clear: string) => `Mini ${piece}-spin ${clear.toLowerCase()}`.trim(),
  storedAttack: (rows: number) => `${rows} rows are stored until the back-to-back chain breaks`,
  perfectClear: "Perfect clear",
  backToBack: (chain: number) => (chain > 1 ? `Back-to-back ×${chain}` : "Back-to-back"),
  combo: (length: number) => `${length} combo`,

  retro: {
    notices: {
      ready: "Press Start",
      paused: "Paused",
      over: "Game over",
      playing: "",
      watching: "",
    },
    start: "Start",
    newGame: "New Game",
  },

  finesse: {
    label: "Finesse hint",
    fewestKeys: "Fewest keys",
    took: (presses: number) => `Took ${presses}. Try`,
    justDrop: "Just drop",
    needsTiming: "Time a move mid-fall",
    steps: {
      tap_left: "Tap left",
      tap_right: "Tap right",
      hold_left: "Hold left",
      hold_right: "Hold right",
      clockwise: "Rotate",
      anticlockwise: "Rotate back",
      half_turn: "Half turn",
      soft_drop: "Soft drop",
    } satisfies Record<Step, string>,
  },

  fumen: {
    input: "Fumen link to start from",
    placeholder: "Paste a fumen link (optional)",
    noRoom: "That field leaves no room for a piece to appear.",
    outputHeading: "This field as a fumen link",
    output: "Fumen link to this field",
    pages: "Page to start from",
    previousPage: "Previous page",
    nextPage: "Next page",
    page: (number: number, pages: number) => `Page ${number} of ${pages}`,
    afterPage: (number: number) => `After page ${number}`,
    hold: (piece: string) => `Hold: ${piece}`,
    queue: (pieces: string) => `Queue: ${pieces}`,
    without: (piece: string) => `Starts without the outlined ${piece}.`,
  },

  ghost: {
    label: "Ghost",
    even: "Even",
    leadUnit: "lines against the ghost",
    raceBest: "Race your best",
    raceShared: "Race a shared run",
    racePlayer: (name: string) => `Race ${name}`,
    finishesIn: (time: string) => `A ghost that finishes in ${time}`,
    unfinished: "A ghost",
    unavailable: (reason: string) => `No ghost. ${reason}`,
    onlySprint: "Only a Sprint can be raced.",
  },

  settings: {
    softDrop: { label: "Soft drop", hint: "Times the speed of gravity", unit: "×" },
    instant: "Instant",
    initialActions: {
      label: "IRS and IHS",
      hint: "A held rotate or hold key acts as a piece appears",
    },
    srsPlus: { label: "SRS+", hint: "The long piece kicks alike to both sides" },
    touchButtons: { label: "Touch buttons", hint: "Buttons on the screen, as well as gestures" },
    trialBoard: "Trial board",
    tryIt: "Try it here",
    holdAKey: "Hold a key",
  },
});
