import type { VNode } from "preact";
import type { GradedTurn } from "#generated/types/coach";
import { COACH } from "#generated/types/constants";
import { reviewText as text } from "#lib/text/coach";
import { facts } from "#lib/text/format";
import "#lib/ui/slider-graph.css";
import type { Review } from "./review";

const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
/** Of the graph's 100 units of height, the bars have these and finesse faults the rest. */
const FLOOR = 84;

function barOf({ loss }: GradedTurn, index: number): string {
  const height = 4 + (FLOOR - 10) * Math.min(1, loss / (1.5 * COACH.blunderLoss));
  return `M${index + 0.12} ${FLOOR}v${-height}h.76v${height}z`;
}

/** What each piece lost, with the finesse faults marked underneath. It is also a slider. */
export function Timeline({ review }: { review: Review }): VNode {
  const [graded, index, slots] = [review.graded.value, review.index.value, review.pieces + 1];
  const pathOf = (draw: (turn: GradedTurn, index: number) => string | false | null): string =>
    graded.map(draw).filter(Boolean).join("");
  const grade = graded[index]?.grade;
  const place = index < review.pieces ? text.piece(index + 1, review.pieces) : text.summary;
  return (
    <div class="slider-graph timeline" data-graded={graded.length}>
      <div>
        <svg
          viewBox={`0.5 0 ${Math.max(1, slots - 1)} 100`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          {GRADES.map((grade) => (
            <path
              key={grade}
              data-grade={grade}
              d={pathOf((turn, at) => turn.grade === grade && barOf(turn, at))}
            />
          ))}
          <path class="faults" d={pathOf(({ fault }, at) => fault && `M${at + 0.5} 92h0`)} />
        </svg>
        <i class="graph-cursor" style={{ left: `${(index / Math.max(1, slots - 1)) * 100}%` }} />
      </div>
      <input
        type="range"
        aria-label={text.timeline}
        aria-valuetext={facts(place, grade && text.grades[grade])}
        max={review.pieces}
        value={index}
        onInput={(event) => review.show(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
