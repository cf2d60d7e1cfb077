// What the player has achieved in the drills.

import * as v from "valibot";
import { storedForPlayer } from "#lib/storage/playerData";
import { flag, whole } from "#lib/storage/stored";

/** More would take too long to work off. */
const MOST_MISSES = 6;

const counts = v.fallback(v.record(v.string(), v.fallback(whole(0, 1_000_000), 0)), {});

export const progress = storedForPlayer("drills", {
  /** By drill. */
  solved: counts,
  /** By puzzle. */
  levels: counts,
  /** By opener: one up for each success and one down for each failure. */
  mastery: counts,
  /** By the name of a place for a piece. */
  misses: counts,
  isMirrored: flag(false),
});

type Counter = "solved" | "levels" | "mastery" | "misses";

export function countOf(counter: Counter, key: string): number {
  return progress.value[counter][key] ?? 0;
}

export function changeCount(
  counter: Counter,
  key: string,
  change: (count: number) => number,
): void {
  progress.update(({ [counter]: counts }) => ({
    [counter]: { ...counts, [key]: Math.max(0, change(counts[key] ?? 0)) },
  }));
}

export function countMiss(place: string, by: 1 | -1): void {
  changeCount("misses", place, (misses) => Math.min(MOST_MISSES, misses + by));
}

/** Takes in a game's finesse faults. Doing so again for the same game changes nothing. */
export function noteFaults(places: readonly string[]): void {
  progress.update(({ misses }) => {
    const raised = places.map((place) => {
      const faults = Math.min(MOST_MISSES, places.filter((other) => other === place).length);
      return [place, Math.max(faults, misses[place] ?? 0)];
    });
    return { misses: { ...misses, ...Object.fromEntries(raised) } };
  });
}
