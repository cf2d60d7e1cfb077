import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Action, keyBindings } from "#lib/input/bindings";
import { KeyCap } from "#lib/input/KeyCap";
import { controlsText } from "#lib/text/controls";
import { settingsText } from "#lib/text/settings";
import { Button } from "#lib/ui/Button";
import { BindingList, type Slot } from "./BindingList";

/** Keys that the browser or the system needs for itself. */
const RESERVED = /^(Tab|Meta|Control|Alt|F\d|$)/;

/** Does what a key press asks of a slot, and returns anything that the player should know. */
function assign({ action, index }: Slot, event: KeyboardEvent): string {
  if (RESERVED.test(event.code)) return settingsText.keys.reserved;
  if (event.code === "Backspace") keyBindings.unbind(action, index);
  if (event.code === "Backspace" || event.code === "Escape") return "";
  const previous = keyBindings.bind(action, index, event.code);
  return previous ? settingsText.keys.takenFrom(controlsText.actions[previous]) : "";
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

  return (
    <>
      <p class="muted" role="status">
        {waiting ? settingsText.keys.waiting : note || settingsText.keys.choose}
      </p>
      <BindingList
        {...{ actions, waiting }}
        bindings={keyBindings}
        slotLabel={settingsText.keys.slot}
        show={(code) => <KeyCap code={code} />}
        onChoose={setWaiting}
      />
      <Button onClick={() => keyBindings.reset()}>{settingsText.keys.restore}</Button>
    </>
  );
}
