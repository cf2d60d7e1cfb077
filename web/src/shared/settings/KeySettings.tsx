import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ACTION_NAMES, type Action, bind, codesOf, resetKeys, unbind } from "../input/bindings";
import { KeyCap } from "../input/KeyCap";
import { learnLabel } from "../input/labels";
import { Button } from "../ui/Button";
import "./key-settings.css";

interface Slot {
  readonly action: Action;
  readonly index: number;
}

/** Keys that the browser or the system needs for itself. */
const RESERVED = /^(Tab|Meta|Control|Alt|F\d|$)/;

/** Does what a key press asks of a slot, and returns anything that the player should know. */
function assign({ action, index }: Slot, event: KeyboardEvent): string {
  if (RESERVED.test(event.code)) return "The browser needs that key. Try another.";
  if (event.code === "Backspace") unbind(action, index);
  if (event.code === "Backspace" || event.code === "Escape") return "";
  learnLabel(event);
  const loser = bind(action, index, event.code);
  return loser ? `That key no longer does "${ACTION_NAMES[loser]}".` : "";
}

export function KeySettings({ actions }: { actions: readonly Action[] }): VNode {
  const [waiting, setWaiting] = useState<Slot>();
  const [note, setNote] = useState("");

  useLayoutEffect(() => {
    if (!waiting) return;
    const capture = (event: KeyboardEvent): void => {
      if (!RESERVED.test(event.code)) {
        event.preventDefault();
        event.stopPropagation();
      }
      if (event.repeat) return;
      setWaiting(undefined);
      setNote(assign(waiting, event));
    };
    addEventListener("keydown", capture, true);
    return () => removeEventListener("keydown", capture, true);
  }, [waiting]);

  function slot(action: Action, index: number): VNode {
    const code = codesOf(action)[index];
    const isWaiting = waiting?.action === action && waiting.index === index;
    return (
      <Button aria-pressed={isWaiting} onClick={() => setWaiting({ action, index })}>
        <span class="unseen">{`${ACTION_NAMES[action]}, key ${index + 1}: `}</span>
        {isWaiting ? "Press…" : code ? <KeyCap code={code} /> : <span class="muted">Add</span>}
      </Button>
    );
  }

  return (
    <>
      <p class="muted" role="status">
        {waiting
          ? "Press the new key. Backspace clears it, and Esc leaves it."
          : note || "Choose a key to change it."}
      </p>
      <ul class="key-settings">
        {actions.map((action) => (
          <li key={action}>
            {ACTION_NAMES[action]}
            {slot(action, 0)}
            {slot(action, 1)}
          </li>
        ))}
      </ul>
      <Button onClick={resetKeys}>Restore the usual keys</Button>
    </>
  );
}
