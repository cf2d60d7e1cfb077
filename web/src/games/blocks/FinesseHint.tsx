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
import { blocksText } from "#lib/text/blocks";
import "#lib/input/key-cap.css";
import "./finesse-hint.css";
import type { Fault } from "./solo";

const ICONS: Readonly<Record<Step, LucideIcon>> = {
  tap_left: ArrowLeft,
  tap_right: ArrowRight,
  hold_left: ArrowLeftToLine,
  hold_right: ArrowRightToLine,
  clockwise: RotateCw,
  anticlockwise: RotateCcw,
  half_turn: RefreshCw,
  soft_drop: ArrowDownToLine,
};

export function Route({ steps }: { steps: readonly Step[] }): VNode {
  if (steps.length === 0) return <p class="route">{blocksText.finesse.justDrop}</p>;
  return (
    <ol class="route">
      {steps.map((step, place) => {
        const Icon = ICONS[step];
        return (
          <li key={place}>
            <kbd>
              <Icon size={15} aria-hidden="true" />
            </kbd>
            <span>{blocksText.finesse.steps[step]}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** The fewest keys to where the piece would land, or for the last piece if it took too many. */
export function FinesseHint({ phase, fault }: { phase: Phase; fault: Fault | undefined }): VNode {
  const hint = phase.type === "falling" ? phase.hint : null;
  const showsFault = fault && hint?.length === 0;
  const steps = showsFault ? fault.route : hint;
  return (
    <section class="finesse" aria-label={blocksText.finesse.label} data-fault={Boolean(showsFault)}>
      <h2 class="caption">
        {showsFault ? blocksText.finesse.took(fault.presses) : blocksText.finesse.fewestKeys}
      </h2>
      {steps ? <Route steps={steps} /> : <p class="route">{blocksText.finesse.needsTiming}</p>}
    </section>
  );
}
