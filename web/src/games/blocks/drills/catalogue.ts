// Which drills there are, and how each gets its next exercise.

import type { Exercise, Opener, OpenerName } from "#generated/types/coach";
import { randomSeed } from "#lib/random/random";
import { drillsText } from "#lib/text/coach";
import { countOf, progress } from "../coach/progress";
import { coach } from "../coach/remote";

export const PUZZLES = ["spins", "downstack", "clears"] as const;
export const OPENERS = Object.keys(drillsText.openers) as readonly OpenerName[];

type Puzzle = (typeof PUZZLES)[number];
export type DrillName = "finesse" | Puzzle | OpenerName;

export const DRILLS: readonly DrillName[] = ["finesse", ...PUZZLES, ...OPENERS];

/** How much of an opener is drawn, by how well it is known. Each lasts for two successes. */
export const HELP = ["pieces", "shape", "faint", "none"] as const;
export const TOP_MASTERY = 2 * (HELP.length - 1);

export interface Task {
  readonly exercise: Exercise;
  /** For finesse, the name under which misses are counted. */
  readonly place?: string;
  /** For an opener, all that its first bag allows. */
  readonly allowed?: readonly Opener[];
}

export function isPuzzle(name: DrillName): name is Puzzle {
  return PUZZLES.some((puzzle) => puzzle === name);
}

export function isOpener(name: DrillName): name is OpenerName {
  return OPENERS.some((opener) => opener === name);
}

export function levelOf(name: Puzzle): number {
  return Math.max(1, countOf("levels", name));
}

/** An opener and its mirror image are learnt apart. */
export function masteryKey(name: DrillName): string {
  return progress.value.isMirrored ? `${name}.mirrored` : name;
}

export function helpFor(name: DrillName): (typeof HELP)[number] {
  return HELP[Math.floor(countOf("mastery", masteryKey(name)) / 2)] ?? "none";
}

export async function nextTask(name: DrillName): Promise<Task> {
  const [seed, { misses, isMirrored }] = [randomSeed(), progress.value];
  if (isPuzzle(name)) return { exercise: await coach.call("puzzle", seed, name, levelOf(name)) };
  if (isOpener(name)) {
    const [exercise, allowed] = await coach.call("openerExercise", seed, {
      name,
      is_mirrored: isMirrored,
    });
    return { exercise, allowed };
  }
  const [exercise, place] = await coach.call("finesseExercise", seed, misses);
  return { exercise, place };
}
