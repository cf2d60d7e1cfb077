import { Microscope, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Mistake, Review } from "#generated/types/solver";
import { queryValue } from "#lib/address/query";
import { sentence } from "#lib/text/format";
import { fourText } from "#lib/text/four";
import { studyText } from "#lib/text/fourStudy";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Board } from "../board/Board";
import { Stepper } from "../board/Stepper";
import { hrefOf } from "../paths";
import { viewBoard } from "../rules";
import { useAnswer, useVerdicts } from "../solver/hooks";
import { forecastOf, statusOf } from "../wording";
import { Graph } from "./Graph";
import { StudyLayout } from "./StudyLayout";
import { usePosition } from "./usePosition";

const text = studyText.review;

export function ReviewPage(): VNode {
  const [linked] = useState(() => queryValue("moves") ?? "");
  const { moves, fault, isLoading } = usePosition(linked);
  if (isLoading) return <MessagePage title={fourText.review} text={studyText.fetching} />;
  if (fault === undefined && moves !== "") return <GameReview moves={moves} />;
  return (
    <MessagePage title={text.nothingToReview} text={fault ? sentence(fault) : text.noMoves}>
      <LinkButton tone="primary" href={hrefOf("analysis", { moves: linked })}>
        {text.openAnalysis}
      </LinkButton>
    </MessagePage>
  );
}

/** The moves that the review criticises. The last one cost the most. */
function mistakesOf(review: Review | undefined): readonly Mistake[] {
  return review?.hastened ? [review.hastened] : (review?.mistakes ?? []);
}

/** A headline and a detail about the position after `shown` moves. */
function comment(review: Review, moves: string, shown: number): readonly [string, string?] {
  const mistake = mistakesOf(review).find(({ ply }) => ply === shown);
  if (mistake) {
    const isDecisive = mistake === review.mistakes.at(-1);
    const headline = isDecisive ? text.decisiveMistake : text.mistake;
    return [(review.hastened ? text.hastened : headline)(shown + 1), text.explanation(mistake)];
  }
  const view = viewBoard(moves.slice(0, shown));
  const standing = review.standings[shown];
  if (review.mistakes.length === 0 && shown === moves.length) {
    return [statusOf(view), text.noMistakes];
  }
  const detail = standing && studyText.perfectPlay(forecastOf(standing, "first"));
  return [statusOf(view), view.outcome ? undefined : detail];
}

function GameReview({ moves }: { moves: string }): VNode {
  const review = useAnswer("review", [moves]);
  const [chosen, setChosen] = useState<number>();
  const shown = chosen ?? mistakesOf(review).at(-1)?.ply ?? moves.length;
  const view = useMemo(() => viewBoard(moves.slice(0, shown)), [moves, shown]);
  const verdicts = useVerdicts(review && view);
  const mistake = mistakesOf(review).find(({ ply }) => ply === shown);
  const stepTo = (count: number): void => setChosen(Math.min(moves.length, Math.max(0, count)));
  const [status, detail] = review ? comment(review, moves, shown) : [text.solving];
  // A finished board cannot be played on, so it offers the last turn of whoever did not end it.
  const from = { moves: moves.slice(0, view.outcome ? shown - 2 : shown) };
  return (
    <StudyLayout
      heading={fourText.review}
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
        label={mistake && text.beforeMove(shown + 1)}
        onStep={stepTo}
      />
      <div class="row four-actions">
        <LinkButton tone="primary" icon={RotateCcw} href={hrefOf("computer", from)}>
          {text.tryFromHere}
        </LinkButton>
        <LinkButton icon={Microscope} href={hrefOf("analysis", from)}>
          {studyText.analyse}
        </LinkButton>
      </div>
    </StudyLayout>
  );
}
