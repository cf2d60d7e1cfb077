import type { Colour } from "#generated/types/sand";
import type { Looks } from "#lib/settings/looks";
import { PALETTE, type Rgb } from "./colour";

/** Each keeps a colour near its name, and those that are unlocked are tested for colour-blind eyes. */
export const SAND_PALETTES: Readonly<Record<Looks["palette"], Readonly<Record<Colour, Rgb>>>> = {
  arcade: PALETTE,
  candy: {
    pink: [240, 84, 150],
    yellow: [255, 244, 170],
    cyan: [130, 205, 255],
    lime: [110, 190, 50],
  },
  jewel: {
    pink: [176, 12, 72],
    yellow: [255, 196, 30],
    cyan: [48, 108, 255],
    lime: [30, 205, 160],
  },
  earth: {
    pink: [178, 62, 52],
    yellow: [244, 226, 176],
    cyan: [62, 134, 200],
    lime: [150, 172, 60],
  },
};
