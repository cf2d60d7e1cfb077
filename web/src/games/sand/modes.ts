import type { ModeInfo } from "#features/solo/StartPanel";
import type { Mode as AnyMode, Ending } from "#generated/types/sand";

/** The modes that are played alone. */
export type Mode = Exclude<AnyMode, "versus">;

export const MODES: Readonly<Record<Mode, ModeInfo>> = {
  classic: {
    name: "Classic",
    blurb: "Fill rows from wall to wall, in any colours. The sand gets damper as you go.",
  },
  speed: { name: "Speed", blurb: "Fill rows from wall to wall while pieces fall ever faster." },
  zen: { name: "Zen", blurb: "Dry sand and a gentle pace, for ever." },
  colour: { name: "Colour", blurb: "Three minutes. Join the two walls with one colour." },
};

export const ENDINGS: Readonly<Record<Ending, string>> = { buried: "Buried", time_up: "Time's up" };
