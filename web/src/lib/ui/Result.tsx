import { RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { commonText } from "#lib/text/common";
import { Button } from "./Button";

export interface ResultProps {
  readonly title: string;
  /** Under the title: the score, the standings or the reason. */
  readonly summary?: ComponentChildren;
  /** Above the buttons. */
  readonly detail?: ComponentChildren;
  /** What starts another game: `PlayAgain`, or `RematchButtons`. */
  readonly again: ComponentChildren;
  /** The other buttons. */
  readonly children: ComponentChildren;
}

/** How any game came out, and what the player can do next, as the two halves of a card. */
export function Result({ title, summary, detail, again, children }: ResultProps): VNode {
  return (
    <>
      <div class="stack result-summary">
        <h2>{title}</h2>
        {summary}
      </div>
      <div class="stack result-actions">
        {detail}
        {again}
        <div class="row">{children}</div>
      </div>
    </>
  );
}

export function PlayAgain({ onClick }: { onClick: () => void }): VNode {
  return (
    <Button tone="primary" icon={RotateCcw} onClick={onClick}>
      {commonText.playAgain}
    </Button>
  );
}
