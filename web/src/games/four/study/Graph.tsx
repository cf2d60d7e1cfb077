import type { VNode } from "preact";
import { FOUR } from "#generated/types/constants";
import type { Review, Verdict } from "#generated/types/solver";
import { studyText } from "#lib/text/fourStudy";
import "#lib/ui/slider-graph.css";
import { SIDES } from "../sides";
import { forecastOf } from "../wording";
import "./graph.css";

interface GraphProps {
  /** Missing while it is worked out. */
  readonly review: Review | undefined;
  readonly total: number;
  readonly shown: number;
  readonly onShow: (count: number) => void;
}

const text = studyText.review;
const MOST_MOVES = FOUR.cells / 2;

/** From 0 at the top to 100. Any win stands well clear of a draw, and a nearer one further. */
function heightOf(standing: Verdict): number {
  if (standing.result === "draw") return 50;
  const lead = 44 - (standing.moves / MOST_MOVES) * 26;
  return standing.result === "win" ? 50 - lead : 50 + lead;
}

/** Who was winning after each move, with the mistakes marked. It is also a slider. */
export function Graph({ review, total, shown, onShow }: GraphProps): VNode {
  const heights = review?.standings.map(heightOf) ?? [];
  const xOf = (ply: number): number => (ply / total) * 100;
  const line = heights.map((height, ply) => `${xOf(ply)},${height}`).join(" ");
  const standing = review?.standings[shown];
  const spot = (ply: number): Record<string, string> => ({
    left: `${xOf(ply)}%`,
    top: `${heights[ply]}%`,
  });
  return (
    <div class="slider-graph graph">
      <div>
        {SIDES.map((side) => (
          <div key={side} data-side={side}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <polygon points={`0,50 ${line} 100,50`} />
            </svg>
            <span class="caption">{text.winning(side)}</span>
          </div>
        ))}
        <i class="graph-cursor" style={{ left: `${xOf(shown)}%` }} />
        {review?.mistakes.map(({ ply }, index, all) => (
          <i
            key={ply}
            class="graph-mistake"
            data-last={index === all.length - 1}
            style={spot(ply)}
          />
        ))}
      </div>
      <input
        type="range"
        aria-label={text.graph}
        aria-valuetext={
          standing ? text.forecastAt(shown, forecastOf(standing, "first")) : text.move(shown)
        }
        max={total}
        value={shown}
        onInput={(event) => onShow(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
