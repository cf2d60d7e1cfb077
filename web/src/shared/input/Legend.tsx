import type { VNode } from "preact";
import { usesTouch } from "../attention";
import { ACTION_NAMES, type Action, codesOf } from "./bindings";
import { KeyCap } from "./KeyCap";
import "./legend.css";

export type GestureHelp = readonly [gesture: string, effect: string];

interface LegendProps {
  readonly actions: readonly Action[];
  readonly touch: readonly GestureHelp[];
  readonly mouse?: readonly GestureHelp[];
}

/** The controls, for the device in hand. */
export function Legend({ actions, touch, mouse = [] }: LegendProps): VNode {
  return (
    <ul class="legend" aria-label="Controls">
      {(usesTouch.value ? touch : mouse).map(([gesture, effect]) => (
        <li key={gesture}>
          {effect} <b>{gesture}</b>
        </li>
      ))}
      {!usesTouch.value &&
        actions.map((action) => (
          <li key={action}>
            {ACTION_NAMES[action]}
            <span>
              {codesOf(action).map((code) => (
                <KeyCap key={code} code={code} />
              ))}
            </span>
          </li>
        ))}
    </ul>
  );
}
