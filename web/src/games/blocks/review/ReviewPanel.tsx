import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Gamepad2, X } from "lucide-preact";
import type { VNode } from "preact";
import type { Fault, Verdict } from "#generated/types/coach";
import { reviewText as text } from "#lib/text/coach";
import { commonText } from "#lib/text/common";
import { facts, formatTime } from "#lib/text/format";
import { playbackText } from "#lib/text/playback";
import { Button, IconButton } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { inOrder, Outlines } from "../coach/Outlines";
import { Route } from "../FinesseHint";
import { Habits } from "./Habits";
import type { Review } from "./review";
import { Timeline } from "./Timeline";

interface Props {
  readonly review: Review;
}

function verdictShown(review: Review): Verdict | undefined {
  if (review.board.isPlaying) return undefined;
  return review.retried.value ?? review.graded.value[review.index.value];
}

/** Where the piece went, and where it would have been better. */
export function ReviewOverlay({ review }: Props): VNode | null {
  const verdict = verdictShown(review);
  if (!verdict) return null;
  const placed = { ...verdict, look: "placed", label: text.marks[verdict.grade] } as const;
  return (
    <div data-grade={verdict.grade}>
      <Outlines label={text.placed} outlines={[placed]} />
      <Outlines label={text.better} outlines={verdict.reason ? inOrder(verdict.better) : []} />
    </div>
  );
}

export function ReviewPanel({ review }: Props): VNode {
  const [index, { pieces }] = [review.index.value, review];
  const slipButton = (direction: -1 | 1): VNode => (
    <IconButton
      icon={direction < 0 ? ChevronsLeft : ChevronsRight}
      label={direction < 0 ? text.previousMistake : text.nextMistake}
      aria-disabled={review.slipFrom(direction) === undefined}
      data-repeats
      onClick={() => review.showSlip(direction)}
    />
  );
  return (
    <>
      <div class="review-comment" aria-live="polite">
        {index < pieces ? <Comment review={review} /> : <Habits review={review} />}
        <Problem text={review.problem.value} />
        {review.problem.value && (
          <Button onClick={() => review.gradeAll()}>{commonText.tryAgain}</Button>
        )}
      </div>
      <Timeline review={review} />
      <div class="row">
        {slipButton(-1)}
        <IconButton
          icon={ChevronLeft}
          label={playbackText.previousPiece}
          data-repeats
          onClick={() => review.step(-1)}
        />
        {review.board.isPlaying ? (
          <Button icon={X} onClick={() => review.step(0)}>
            {commonText.cancel}
          </Button>
        ) : (
          <Button
            icon={Gamepad2}
            aria-disabled={index === pieces}
            onClick={() => review.startTry()}
          >
            {review.retried.value ? commonText.tryAgain : text.tryFromHere}
          </Button>
        )}
        <IconButton
          icon={ChevronRight}
          label={playbackText.nextPiece}
          data-repeats
          onClick={() => review.step(1)}
        />
        {slipButton(1)}
      </div>
    </>
  );
}

function Comment({ review }: Props): VNode {
  const index = review.index.value;
  const [turn, verdict, isTry] = [
    review.graded.value[index],
    verdictShown(review),
    review.retried.value !== undefined,
  ];
  const [best] = verdict?.better ?? [];
  const place = facts(text.piece(index + 1, review.pieces), turn && formatTime(turn.elapsed_ms));
  return (
    <>
      <header data-grade={verdict?.grade}>
        <h1>
          {verdict
            ? text.grades[verdict.grade]
            : review.board.isPlaying
              ? text.yourTurn
              : text.thinking}
        </h1>
        <span class="muted">
          {isTry && turn ? text.tryAgainst(text.grades[turn.grade]) : place}
        </span>
      </header>
      {review.board.isPlaying && <p>{text.howToTry}</p>}
      {verdict?.reason && best && (
        <p>
          {text.reasons[verdict.reason]}{" "}
          <span class="muted">{text.instead(best.piece, best.piece !== verdict.piece)}</span>
        </p>
      )}
      {verdict && !verdict.reason && (
        <p class="muted">{text.praise[verdict.grade === "best" ? "best" : "good"]}</p>
      )}
      {verdict && !isTry && turn?.fault && <FinesseFault fault={turn.fault} />}
    </>
  );
}

function FinesseFault({ fault }: { fault: Fault }): VNode {
  return (
    <div class="finesse review-fault">
      <span class="caption">{text.pressed}</span>
      <Route steps={fault.pressed} />
      <span class="caption">{text.shorter}</span>
      <Route steps={fault.shortest} />
    </div>
  );
}
