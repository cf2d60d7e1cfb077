// What screen readers are told. One live region keeps the news in order, and is there before the
// first of it: a region that arrives with its text is not read.

import { useEffect } from "preact/hooks";

/** Long enough to be read out, after which a line would only be clutter at the end of the page. */
const LINGER_MS = 10_000;

export function announce(text: string): void {
  // A modal dialog silences the page behind it, so each has a region of its own.
  const inDialog = [...document.querySelectorAll("dialog[open] > .voice")].at(-1);
  const line = document.createElement("p");
  line.textContent = text;
  (inDialog ?? document.querySelector("body > .voice"))?.append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}

/** Announces `text` when the component appears, and whenever it changes. */
export function useAnnouncement(text: string | false | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}
