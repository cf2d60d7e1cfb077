// What is printed on the player's own keys.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "#lib/storage/stored";
import { controlsText } from "#lib/text/controls";
import { guessLayout } from "./layouts";

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const reported = signal<ReadonlyMap<string, string>>(new Map());

// Only some browsers tell the layout, and only to secure pages. Elsewhere it is guessed.
navigator.keyboard?.getLayoutMap().then(
  (map) => {
    reported.value = map;
  },
  () => {},
);

const learned = stored("key-labels", { byCode: v.fallback(v.record(v.string(), v.string()), {}) });

function learnLabel(event: KeyboardEvent): void {
  const { code, key, target } = event;
  const isSecret = target instanceof HTMLInputElement && target.type === "password";
  const isModified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
  // A browser that fills in a form sends key events with neither a code nor a key.
  if (!code || isSecret || isModified || event.getModifierState("AltGraph")) return;
  if ([...key].length !== 1 || key === " " || /^Numpad/.test(code)) return;
  const [known, printed] = [learned.value.byCode, key.toLowerCase()];
  if (known[code]?.toLowerCase() === printed) return;
  // A key that has changed its letter means another layout, and all else that was learned is stale.
  learned.update({ byCode: { ...(code in known ? {} : known), [code]: printed } });
}

// Every key counts, bound or not: someone told to press Z presses the key that is marked Z.
addEventListener("keydown", learnLabel, { capture: true });

export function labelOf(code: string): string {
  const { byCode } = learned.value;
  const printed =
    byCode[code] ?? reported.value.get(code) ?? guessLayout(byCode, navigator.language)[code];
  if (printed) return printed === "ß" ? printed : printed.toUpperCase();
  if (/^Numpad/.test(code)) return controlsText.numpadKey(code.replace(/^Numpad/, ""));
  return controlsText.keys[code] ?? code.replace(/^(Key|Digit)/, "");
}
