import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
} from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "#lib/ui/Button";
import "./stepper.css";

interface StepperProps {
  readonly shown: number;
  readonly total: number;
  /** Takes the place of the count. */
  readonly label?: string;
  readonly onStep: (count: number) => void;
}

/** Steps through a game's moves. */
export function Stepper({ shown, total, label, onStep }: StepperProps): VNode {
  const step = (icon: LucideIcon, label: string, to: number): VNode => (
    <IconButton
      icon={icon}
      label={label}
      onClick={() => onStep(Math.min(total, Math.max(0, to)))}
    />
  );
  return (
    <div class="stepper">
      {step(ChevronFirst, "Start", 0)}
      {step(ChevronLeft, "Previous move", shown - 1)}
      <span>{label ?? `Move ${shown} of ${total}`}</span>
      {step(ChevronRight, "Next move", shown + 1)}
      {step(ChevronLast, "Last move", total)}
    </div>
  );
}
