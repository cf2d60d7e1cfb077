// Keeps a result that the player has left by a link, such as to its review, for when they go Back.

import type { Origin } from "./savedGames";
import type { Ending } from "./scorer";

interface LeftResult {
  readonly origin: Origin;
  readonly ending: Ending;
}

let left: LeftResult | undefined;

/** Marks the history's present entry, so that only a return to it brings this result back. */
export function markResult({ id }: Origin): void {
  history.replaceState({ ...history.state, resultOf: id }, "");
}

export function leaveResult(result: LeftResult): void {
  left = result;
}

export function takeLeftResult(): LeftResult | undefined {
  const result = left;
  if (!result || result.origin.id !== history.state?.resultOf) return undefined;
  left = undefined;
  return result;
}
