import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { controlsText } from "#lib/text/controls";
import { labelOf } from "./labels";
import "./key-cap.css";

const ARROWS: Readonly<Record<string, LucideIcon>> = { ArrowDown, ArrowLeft, ArrowRight, ArrowUp };

export function KeyCap({ code }: { code: string }): VNode {
  const Arrow = ARROWS[code];
  const label = labelOf(code);
  return (
    <kbd>
      {Arrow ? <Arrow size={15} role="img" aria-label={controlsText.arrowKey(label)} /> : label}
    </kbd>
  );
}
