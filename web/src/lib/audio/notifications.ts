import { run, type Sound } from "./synth";

export const PLUCK = { wave: "triangle", gain: 0.2, seconds: 0.6 } as const;

/** What every game against someone sounds like. */
export const SOUNDS = {
  start: run([72, 79], 0.1, PLUCK),
  win: run([72, 76, 79, 84], 0.1, PLUCK),
  loss: run([67, 63, 60], 0.16, PLUCK),
  draw: run([67, 67], 0.18, PLUCK),
} as const satisfies Record<string, Sound>;
