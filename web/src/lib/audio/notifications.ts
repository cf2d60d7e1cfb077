import { arpeggio, type Sound } from "./synth";

export const PLUCK = { wave: "triangle", gain: 0.2, seconds: 0.6 } as const;

/** The start and the results of any game against an opponent. */
export const SOUNDS = {
  start: arpeggio([72, 79], 0.1, PLUCK),
  win: arpeggio([72, 76, 79, 84], 0.1, PLUCK),
  loss: arpeggio([67, 63, 60], 0.16, PLUCK),
  draw: arpeggio([67, 67], 0.18, PLUCK),
} as const satisfies Record<string, Sound>;
