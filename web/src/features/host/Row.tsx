import type { ComponentChildren, VNode } from "preact";
import type { OnlineGame } from "#generated/types/protocol";
import "./row.css";

interface RowProps {
  readonly title: ComponentChildren;
  readonly detail: ComponentChildren;
  /** The game whose accent colour it takes. */
  readonly game?: OnlineGame | null;
  readonly onClick: () => void;
  /** Goes at its end. */
  readonly children?: ComponentChildren;
}

/** An entry in a live list. It only opens a dialog, so a list that moves under a finger does no harm. */
export function Row({ title, detail, game, onClick, children }: RowProps): VNode {
  return (
    <li data-game={game ?? undefined}>
      <button type="button" class="console-row" onClick={onClick}>
        <span class="row-title">{title}</span> <small class="muted">{detail}</small>{" "}
        <span class="row-marks">{children}</span>
      </button>
    </li>
  );
}
