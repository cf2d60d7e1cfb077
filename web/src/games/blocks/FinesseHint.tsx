import {
  ArrowDownToLine,
  ArrowLeft,
  ArrowLeftToLine,
  ArrowRight,
  ArrowRightToLine,
  type LucideIcon,
  RefreshCw,
  RotateCcw,
  RotateCw,
} from "lucide-preact";
import type { VNode } from "preact";
import type { Phase, Step } from "#generated/types/blocks";
import "#lib/input/key-cap.css";
import "./finesse-hint.css";
import type { Fault } from "./session";

const STEPS: Readonly<Record<Step, readonly [LucideIcon, string]>> = {
  tap_left: [ArrowLeft, "Tap left"],
  tap_right: [ArrowRight, "Tap right"],
  hold_left: [ArrowLeftToLine, "Hold left"],
  hold_right: [ArrowRightToLine, "Hold right"],
  clockwise: [RotateCw, "Rotate"],
  anticlockwise: [RotateCcw, "Rotate back"],
  half_turn: [RefreshCw, "Half turn"],
  soft_drop: [ArrowDownToLine, "Soft drop"],
};

function Route({ steps }: { steps: readonly Step[] }): VNode {
  if (steps.length === 0) return <p class="route">Just drop</p>;
  return (
    <ol class="route">
      {steps.map((step, place) => {
        const [Icon, name] = STEPS[step];
        return (
          <li key={place}>
            <kbd>
              <Icon size={15} aria-hidden="true" />
            </kbd>
            <span>{name}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** The fewest keys to where the piece would land, or to where the last one went the long way. */
export function FinesseHint({ phase, fault }: { phase: Phase; fault: Fault | undefined }): VNode {
  const hint = phase.type === "falling" ? phase.hint : null;
  const looksBack = fault && hint?.length === 0;
  const steps = looksBack ? fault.route : hint;
  return (
    <section class="finesse" aria-label="Finesse hint" data-fault={Boolean(looksBack)}>
      <h2 class="caption">{looksBack ? `Took ${fault.presses}. Try` : "Fewest keys"}</h2>
      {steps ? <Route steps={steps} /> : <p class="route">Time a move mid-fall</p>}
    </section>
  );
}
