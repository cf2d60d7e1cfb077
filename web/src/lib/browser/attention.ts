// Whether anyone is there to see things move, and wants them to.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { preferences } from "#lib/settings/preferences";

const IDLE_AFTER_MS = 30_000;

function watchMedia(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

const systemWantsCalm = watchMedia("(prefers-reduced-motion: reduce)");

/** No shake, particles or ambient motion. */
export const calm = computed(() => systemWantsCalm.value || preferences.value.calm);

export const usesTouch = watchMedia("(pointer: coarse)");

/** A game that can be paused is running, so anything that would interrupt it should wait. */
export const isInPlay = signal(false);

/** The page is not in a hidden tab. */
export const isVisible = signal(true);

const present = signal(true);
let idleTimer: number | undefined;

function noticeActivity(): void {
  present.value = !document.hidden;
  isVisible.value = !document.hidden;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    present.value = false;
  }, IDLE_AFTER_MS);
}

for (const type of ["pointermove", "pointerdown", "keydown", "scroll", "visibilitychange"]) {
  document.addEventListener(type, noticeActivity, { passive: true });
}
noticeActivity();

/** Decoration may move. It stops on a hidden or idle page, which then costs no CPU. */
export const ambientMotion = computed(() => present.value && !calm.value);
