import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
} from "lucide-preact";
import type { VNode } from "preact";
import { fourText } from "#lib/text/four";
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
      {step(ChevronFirst, fourText.stepper.start, 0)}
      {step(ChevronLeft, fourText.stepper.previous, shown - 1)}
      <span>{label ?? fourText.stepper.position(shown, total)}</span>
      {step(ChevronRight, fourText.stepper.next, shown + 1)}
      {step(ChevronLast, fourText.stepper.last, total)}
    </div>
  );
}
