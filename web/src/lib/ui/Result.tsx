import { RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { commonText } from "#lib/text/common";
import { Button } from "./Button";
import "./result.css";

/** Each has a look of its own. */
export type Mood = "record" | "win" | "loss" | "draw";

export interface ResultProps {
  readonly mood?: Mood;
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
export function Result({
  mood = "draw",
  title,
  summary,
  detail,
  again,
  children,
}: ResultProps): VNode {
  return (
    <>
      <div class="stack result-summary" data-mood={mood}>
        {(mood === "record" || mood === "win") && <Confetti />}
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

const SCRAPS = Array.from({ length: 36 }, (_, index) => ({
  "--across": String((index + Math.random()) / 18 - 1),
  "--up": String(0.3 + Math.random() * 1.1),
}));

function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {SCRAPS.map((style, index) => (
        <i key={index} style={style} />
      ))}
    </div>
  );
}

export function PlayAgain({ onClick }: { onClick: () => void }): VNode {
  return (
    <Button tone="primary" icon={RotateCcw} onClick={onClick}>
      {commonText.playAgain}
    </Button>
  );
}
