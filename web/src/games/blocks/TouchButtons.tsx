import {
  ArrowDown,
  ArrowDownToLine,
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  type LucideIcon,
  RotateCcw,
  RotateCw,
} from "lucide-preact";
import type { VNode } from "preact";
import type { Key } from "#generated/types/blocks";
import type { Controller } from "#lib/play/controller";
import { controlsText } from "#lib/text/controls";
import "./touch-buttons.css";

const BUTTONS: readonly (readonly [Key, LucideIcon])[] = [
  ["hard_drop", ArrowDownToLine],
  ["left", ArrowLeft],
  ["right", ArrowRight],
  ["soft_drop", ArrowDown],
  ["hold", ArrowLeftRight],
  ["anticlockwise", RotateCcw],
  ["clockwise", RotateCw],
];

/** Buttons that behave as keys do: they repeat while held, and several can be down at once. */
export function TouchButtons({
  controller,
  hasHold,
}: {
  controller: Controller;
  hasHold: boolean;
}): VNode {
  return (
    // A thumb that slides off a button would start a fling, which swallows the next tap.
    <div class="touch-buttons" onTouchMove={(event) => event.cancelable && event.preventDefault()}>
      {BUTTONS.filter(([key]) => key !== "hold" || hasHold).map(([key, Icon]) => (
        <button
          key={key}
          type="button"
          class="button"
          style={{ gridArea: key }}
          tabIndex={-1}
          aria-label={controlsText.actions[key]}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            controller.send({ press: key }, event.timeStamp);
          }}
          onLostPointerCapture={(event) => controller.send({ release: key }, event.timeStamp)}
        >
          <Icon size={24} aria-hidden="true" />
        </button>
      ))}
    </div>
  );
}
