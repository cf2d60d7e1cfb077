import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CalloutText } from "./callouts";
import "./callout.css";

/** Words that appear over the board and fade. Each new callout replaces the last. */
export function Callout({ callout }: { callout: ReadonlySignal<CalloutText | undefined> }): VNode {
  const { value } = callout;
  // A board that moves to another place is mounted anew, and must not repeat itself.
  const [earlier] = useState(value);
  // A new element for each callout starts the animation again.
  const key = useMemo(Symbol, [value]);
  return (
    <div class="callout" role="status">
      {value && value !== earlier && (
        <p key={key} data-weight={value.weight}>
          {value.above && <small>{value.above} </small>}
          <strong>{value.title}</strong>
          {value.below && <small> {value.below}</small>}
        </p>
      )}
    </div>
  );
}
