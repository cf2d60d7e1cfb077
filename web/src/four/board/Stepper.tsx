import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
} from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "#shared/ui/Button";

interface StepperProps {
  readonly shown: number;
  readonly total: number;
  readonly onStep: (count: number) => void;
}

/** Steps through a finished game. It takes the place of the columns' arrows. */
export function Stepper({ shown, total, onStep }: StepperProps): VNode {
  const step = (icon: LucideIcon, label: string, to: number): VNode => (
    <IconButton icon={icon} label={label} onClick={() => onStep(to)} />
  );
  return (
    <div class="stepper">
      {step(ChevronFirst, "Start", 0)}
      {step(ChevronLeft, "Previous move", shown - 1)}
      <span>
        Move {shown} of {total}
      </span>
      {step(ChevronRight, "Next move", shown + 1)}
      {step(ChevronLast, "Last move", total)}
    </div>
  );
}
