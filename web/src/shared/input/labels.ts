// What is printed on the player's own keys.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../settings/stored";

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const layout = signal<ReadonlyMap<string, string>>(new Map());

// Only some browsers tell the layout, and only to secure pages. Elsewhere it is learned from use.
navigator.keyboard?.getLayoutMap().then(
  (map) => {
    layout.value = map;
  },
  () => {},
);

const learned = stored("key-labels", { byCode: v.fallback(v.record(v.string(), v.string()), {}) });

export function learnLabel({ code, key, shiftKey }: KeyboardEvent): void {
  const isPrinted = [...key].length === 1 && key !== " " && !code.startsWith("Numpad");
  if (isPrinted && !shiftKey && learned.value.byCode[code] !== key) {
    learned.update({ byCode: { ...learned.value.byCode, [code]: key } });
  }
}

export function labelOf(code: string): string {
  const printed = learned.value.byCode[code] ?? layout.value.get(code);
  if (printed) return printed === "ß" ? printed : printed.toUpperCase();
  return code
    .replace(/^(Key|Digit|Arrow)/, "")
    .replace(/^Shift(Left|Right)$/, (_, side: string) => `${side[0]} Shift`)
    .replace("Numpad", "Num ");
}
