import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Action } from "#lib/input/bindings";
import { captureGamepads, connectedPads } from "#lib/input/gamepad";
import { controlsText } from "#lib/text/controls";
import { settingsText } from "#lib/text/settings";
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
      const previous = padBindings(pressed).bind(waiting.action, waiting.index, control);
      setNote(previous ? settingsText.buttons.takenFrom(controlsText.actions[previous]) : "");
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
        {settingsText.buttons.connect}
      </p>
    );
  }
  const bindings = padBindings(pad);
  const advice = isStandard(pad) ? settingsText.buttons.choose : settingsText.buttons.unknownPad;
  return (
    <>
      <p class="muted" role="status">
        {waiting ? settingsText.buttons.waiting : note || advice}
      </p>
      <BindingList
        {...{ actions, bindings, waiting }}
        slotLabel={settingsText.buttons.slot}
        show={(control) => <kbd>{controlName(control, pad)}</kbd>}
        onChoose={setWaiting}
      />
      <Button onClick={() => bindings.reset()}>
        {isStandard(pad) ? settingsText.buttons.restore : settingsText.buttons.clear}
      </Button>
    </>
  );
}
