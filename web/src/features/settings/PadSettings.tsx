import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ACTION_NAMES, type Action } from "#lib/input/bindings";
import { captureGamepads, connectedPads } from "#lib/input/gamepad";
import "#lib/input/key-cap.css";
import { modelOf, padBindings } from "#lib/input/pad-bindings";
import { controlName, isStandard } from "#lib/input/pad-reader";
import { Button } from "#lib/ui/Button";
import { BindingList, type Slot } from "./BindingList";

/** The bindings of the gamepad that was last touched. */
export function PadSettings({ actions }: { actions: readonly Action[] }): VNode {
  const [model, setModel] = useState<string>();
  const [waiting, setWaiting] = useState<Slot>();
  const [note, setNote] = useState("");
  const pad = connectedPads.value.find((pad) => modelOf(pad) === model) ?? connectedPads.value[0];

  useLayoutEffect(() => {
    const life = new AbortController();
    captureGamepads((pressed, control) => {
      setModel(modelOf(pressed));
      if (!waiting) return;
      const loser = padBindings(pressed).bind(waiting.action, waiting.index, control);
      setNote(loser ? `That button no longer does "${ACTION_NAMES[loser]}".` : "");
      setWaiting(undefined);
    }, life.signal);
    function keyDown(event: KeyboardEvent): void {
      if (!waiting || !pad || !["Backspace", "Escape"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Backspace") padBindings(pad).unbind(waiting.action, waiting.index);
      setWaiting(undefined);
    }
    addEventListener("keydown", keyDown, { capture: true, signal: life.signal });
    return () => life.abort();
  }, [waiting, pad]);

  if (!pad) {
    return (
      <p class="muted" role="status">
        Connect a gamepad, and press one of its buttons.
      </p>
    );
  }
  const bindings = padBindings(pad);
  const advice = isStandard(pad)
    ? "Choose a button to change it."
    : "The browser does not know this gamepad, so choose a button for each action.";
  return (
    <>
      <p class="muted" role="status">
        {waiting ? "Press the new button. Backspace clears it, and Esc leaves it." : note || advice}
      </p>
      <BindingList
        {...{ actions, bindings, waiting }}
        noun="button"
        show={(control) => <kbd>{controlName(control, pad)}</kbd>}
        onChoose={setWaiting}
      />
      <Button onClick={() => bindings.reset()}>
        {isStandard(pad) ? "Restore the usual buttons" : "Clear these buttons"}
      </Button>
    </>
  );
}
