import { Microscope, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Mistake, Review } from "#generated/types/solver";
import { sentence } from "#lib/text/format";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Board } from "../board/Board";
import { Stepper } from "../board/Stepper";
import { sayVerdict } from "../board/Verdicts";
import { hrefOf, queryValue } from "../paths";
import { viewBoard } from "../rules";
import { COLOUR_NAMES } from "../sides";
import { useAnswer, useVerdicts } from "../solver/hooks";
import { standingOf, statusOf } from "../wording";
import { Graph } from "./Graph";
import { StudyLayout } from "./StudyLayout";
import { usePosition } from "./usePosition";

export function ReviewPage(): VNode {
  const [linked] = useState(() => queryValue("moves") ?? "");
  const { moves, fault, isLoading } = usePosition(linked);
  if (isLoading) return <MessagePage title="Review" text="Fetching the game…" />;
  if (fault === undefined && moves !== "") return <GameReview moves={moves} />;
  return (
    <MessagePage title="No game to review" text={sentence(fault ?? "this link has no moves")}>
      <LinkButton tone="primary" href={hrefOf("analysis", { moves: linked })}>
        Open the analysis board
      </LinkButton>
    </MessagePage>
  );
}

function explain({ side, played, played_verdict, better, better_verdict }: Mistake): string {
  const [worse, best] = [played_verdict, better_verdict].map((verdict) =>
    verdict.result === "draw" ? "draws" : sayVerdict(verdict),
  );
  return `${COLOUR_NAMES[side]} played column ${played}, which ${worse}.\nColumn ${better} ${best}.`;
}

/** The moves that have something to be said against them. The last did most. */
function lessonsOf(review: Review | undefined): readonly Mistake[] {
  return review?.hastened ? [review.hastened] : (review?.mistakes ?? []);
}

/** A headline and a detail about the position after `shown` moves. */
function comment(review: Review, moves: string, shown: number): readonly [string, string?] {
  const mistake = lessonsOf(review).find(({ ply }) => ply === shown);
  if (mistake) {
    if (review.hastened) return [`Move ${shown + 1} hastened the end`, explain(mistake)];
    const blame = mistake === review.mistakes.at(-1) ? "threw it away" : "was a mistake";
    return [`Move ${shown + 1} ${blame}`, explain(mistake)];
  }
  const view = viewBoard(moves.slice(0, shown));
  const standing = review.standings[shown];
  if (review.mistakes.length === 0 && shown === moves.length) {
    return [statusOf(view), "Neither side let a win or a draw go."];
  }
  const detail = standing && `With perfect play: ${standingOf(standing, "first")}`;
  return [statusOf(view), view.outcome ? undefined : detail];
}

function GameReview({ moves }: { moves: string }): VNode {
  const review = useAnswer("review", [moves]);
  const [chosen, setChosen] = useState<number>();
  const shown = chosen ?? lessonsOf(review).at(-1)?.ply ?? moves.length;
  const view = useMemo(() => viewBoard(moves.slice(0, shown)), [moves, shown]);
  const verdicts = useVerdicts(review && view);
  const mistake = lessonsOf(review).find(({ ply }) => ply === shown);
  const stepTo = (count: number): void => setChosen(Math.min(moves.length, Math.max(0, count)));
  const [status, detail] = review ? comment(review, moves, shown) : ["Solving every move…"];
  // A finished board cannot be played on, so it offers the last turn of whoever did not end it.
  const from = { moves: moves.slice(0, view.outcome ? shown - 2 : shown) };
  return (
    <StudyLayout
      heading="Review"
      status={status}
      detail={detail}
      board={
        <Board
          view={view}
          verdicts={verdicts}
          marks={mistake && { wrong: mistake.played, right: mistake.better }}
          onArrow={(step) => stepTo(shown + step)}
          inert={view.outcome !== null}
        />
      }
    >
      <Graph review={review} total={moves.length} shown={shown} onShow={stepTo} />
      <Stepper
        shown={shown}
        total={moves.length}
        label={mistake && `Before move ${shown + 1}`}
        onStep={stepTo}
      />
      <div class="row table-actions">
        <LinkButton tone="primary" icon={RotateCcw} href={hrefOf("computer", from)}>
          Try again from here
        </LinkButton>
        <LinkButton icon={Microscope} href={hrefOf("analysis", from)}>
          Analyse
        </LinkButton>
      </div>
    </StudyLayout>
  );
}
