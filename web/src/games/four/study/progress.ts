// Which puzzles the player has solved.

import * as v from "valibot";
import type { Grade } from "#generated/types/solver";
import { storedForPlayer } from "#lib/storage/playerData";
import { whole } from "#lib/storage/stored";

export const LAST_NUMBER = 999_999;

const nextNumber = v.fallback(whole(1, LAST_NUMBER), 1);
const count = v.fallback(whole(0, Number.MAX_SAFE_INTEGER), 0);

const progress = storedForPlayer("four-puzzles", {
  easy: nextNumber,
  medium: nextNumber,
  hard: nextNumber,
  fiendish: nextNumber,
  lastDay: count,
  streak: count,
});

export function nextPuzzle(grade: Grade): number {
  return progress.value[grade];
}

export function finishPuzzle(grade: Grade, number: number): void {
  if (number === nextPuzzle(grade)) progress.update({ [grade]: (number % LAST_NUMBER) + 1 });
}

export function hasSolvedDaily(day: number): boolean {
  return progress.value.lastDay >= day;
}

/** The days in a row that have been solved, as of `day`. */
export function streakOn(day: number): number {
  return progress.value.lastDay >= day - 1 ? progress.value.streak : 0;
}

export function finishDaily(day: number): void {
  if (!hasSolvedDaily(day)) progress.update({ lastDay: day, streak: streakOn(day) + 1 });
}
