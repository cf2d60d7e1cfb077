// The host's settings, as this page last heard of them. A game saved as one file has none.

import { computed, signal } from "@preact/signals";
import type { ArcadeState, OnlineGame } from "#generated/types/protocol";

export const arcade = signal<ArcadeState>();

/** The host has paused everyone, or the countdown after that is running. */
export const isPaused = computed(() => arcade.value?.paused === true);

/** Whether a newcomer must give a code or a name, and so cannot be made a guest unasked. */
export const asksAtTheDoor = computed(() => {
  const { door = "open", names = "generated" } = arcade.value ?? {};
  return door !== "open" || names === "asked" || names === "class_list";
});

/** When the latest pause began or ended, on the `performance.now()` clock. */
let pauseChangedAt = -Infinity;

export function setArcade(state: ArcadeState): void {
  if (state.paused !== isPaused.peek()) pauseChangedAt = performance.now();
  arcade.value = state;
}

export function isClosed(game: OnlineGame): boolean {
  return arcade.value?.closed_games.includes(game) === true;
}

/** How far the server's clocks have run since it reported them `at`. It reports again after a pause. */
export function elapsedSince(at: number, now: number): number {
  return Math.max(0, isPaused.value ? pauseChangedAt - at : now - Math.max(at, pauseChangedAt));
}
