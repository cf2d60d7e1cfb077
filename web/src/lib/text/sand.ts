// Sandtris.

import { SAND } from "#generated/types/constants";
import type { Colour, Ending } from "#generated/types/sand";
import { translated } from "./grammar";
import { playText } from "./play";

export const sandText = translated("sandText", {
  modes: {
    classic:
      "Fill rows from wall to wall, in any colours. Rain makes the sand pile higher as you go.",
    endless: "Join the two walls with one colour, for as long as you can last.",
    endless_medium:
      "Join the two walls with one colour. There are four, and they change more often.",
    endless_hard: "Join the two walls with one colour. Four colours fall fast, and change often.",
    endless_practice: "Join the two walls with one colour, slowly, and with hints if you like.",
    race: `Join the two walls with one colour ${SAND.raceClears} times, as quickly as you can.`,
    colour: "Three minutes. Join the two walls with one colour.",
    speed: "Fill rows from wall to wall while pieces fall ever faster.",
    zen: "Dry sand and a gentle pace, for ever.",
  },
  difficulty: "Difficulty",
  difficulties: {
    endless_practice: "Practice",
    endless: "Easy",
    endless_medium: "Medium",
    endless_hard: "Hard",
  },
  endings: {
    buried: "Buried",
    time_up: playText.timeUp,
    finished: "Finished",
  } satisfies Record<Ending, string>,
  field: "The sand",
  sand: "Sand",
  /** What the sand does as it lands, from dry to wet. Each must fit in about ten letters. */
  slopes: ["Spreads", "Heaps", "Piles up", "Towers"],
  slope: (rise: number) => `Slope ${rise} to 1`,
  damper: "Rain: the sand piles higher",
  faster: "Faster now",
  clears: "Clears",
  clearsToGo: "To go",
  pieces: {
    pink: "A pink piece",
    yellow: "A yellow piece",
    cyan: "A cyan piece",
    lime: "A lime piece",
  } satisfies Record<Colour, string>,
  combo: "Combo",
  comboOf: (length: number) => `Combo ×${length}`,
  topCombo: "Top combo",
  grains: "Grains",
  levelProgress: "Progress to the next level",
  pourMarker: "Grey sand will pour here",

  vibration: { label: "Vibration", hint: "On phones that have it" },
  renderers: { auto: "Automatic", voxel: "3D", flat: "Flat" },
});
