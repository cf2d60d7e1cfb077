import { arpeggio, type Sound, together } from "./synth";

export const PLUCK = { wave: "triangle", gain: 0.2, seconds: 0.6 } as const;

/** The start and the results of any game, and what a player earns in one. */
export const SOUNDS = {
  start: arpeggio([72, 79], 0.1, PLUCK),
  win: arpeggio([72, 76, 79, 84], 0.1, { ...PLUCK, gain: 0.24 }),
  loss: arpeggio([75, 72, 67], 0.16, PLUCK),
  draw: arpeggio([72, 72], 0.18, PLUCK),
  /** A new personal best: the run of `win`, which then lands on a chord. */
  record: together(
    arpeggio([72, 76, 79, 84, 79], 0.08, { ...PLUCK, gain: 0.24, seconds: 0.45 }),
    arpeggio([72, 84, 88, 91], 0.02, { ...PLUCK, seconds: 1.4, delay: 0.45 }),
  ),
  /** An achievement, or a step of a tutorial. */
  unlock: arpeggio([84, 91], 0.07, { gain: 0.12, seconds: 0.5 }),
} as const satisfies Record<string, Sound>;
