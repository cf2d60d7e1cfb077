import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { announce } from "#lib/browser/announce";
import "./toast.css";

const SHOWN_MS = 6_000;

const shown = signal<string>();
let timer: number | undefined;

/** Says something for a few seconds over any page, without taking the focus or a tap. */
export function showToast(text: string, { isAnnounced = true } = {}): void {
  shown.value = text;
  if (isAnnounced) announce(text);
  clearTimeout(timer);
  timer = setTimeout(() => {
    shown.value = undefined;
  }, SHOWN_MS);
}

export function Toast(): VNode | null {
  // A screen reader has already been told.
  return shown.value ? (
    <p class="toast" aria-hidden="true">
      {shown.value}
    </p>
  ) : null;
}
