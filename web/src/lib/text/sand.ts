// Sandtris.

import type { Colour, Ending } from "#generated/types/sand";
import { playText } from "./play";

export const sandText = {
  modes: {
    classic: "Fill rows from wall to wall, in any colours. The sand gets damper as you go.",
    speed: "Fill rows from wall to wall while pieces fall ever faster.",
    zen: "Dry sand and a gentle pace, for ever.",
    colour: "Three minutes. Join the two walls with one colour.",
  },
  endings: { buried: "Buried", time_up: playText.timeUp } satisfies Record<Ending, string>,

  field: "The sand",
  sand: "Sand",
  dry: "Dry",
  damp: (degree: number) => `Damp ${degree}`,
  slope: (rise: number) => `Slope ${rise} to 1`,
  damper: "The sand is damper",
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
};
