import type { VNode } from "preact";
import { usesTouch } from "#lib/browser/attention";
import { controlsText } from "#lib/text/controls";
import { ACTIONS, type Action, keyBindings } from "./bindings";
import { connectedPads } from "./gamepad";
import { KeyCap } from "./KeyCap";
import "./legend.css";
import { padBindings } from "./pad-bindings";

export type GestureHelp = readonly [gesture: string, effect: string];

interface LegendProps {
  readonly actions: readonly Action[];
  readonly touch: readonly GestureHelp[];
  readonly mouse?: readonly GestureHelp[];
}

/** The controls, for touch or for the keyboard and mouse. */
export function Legend({ actions, touch, mouse = [] }: LegendProps): VNode {
  const hasUnboundPad = connectedPads.value.some((pad) =>
    ACTIONS.every((action) => padBindings(pad).codesOf(action).length === 0),
  );
  return (
    <ul class="legend" aria-label={controlsText.controls}>
      {(usesTouch.value ? touch : mouse).map(([gesture, effect]) => (
        <li key={gesture}>
          {effect} <b>{gesture}</b>
        </li>
      ))}
      {!usesTouch.value &&
        actions.map((action) => (
          <li key={action}>
            {controlsText.actions[action]}
            <span>
              {keyBindings.codesOf(action).map((code) => (
                <KeyCap key={code} code={code} />
              ))}
            </span>
          </li>
        ))}
      {hasUnboundPad && (
        <li class="whole-row">
          {controlsText.gamepad} <b>{controlsText.chooseButtons}</b>
        </li>
      )}
    </ul>
  );
}
