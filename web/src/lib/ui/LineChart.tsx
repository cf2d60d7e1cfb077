import type { VNode } from "preact";
import { formatCount, formatTime } from "#lib/text/format";
import "./line-chart.css";

export interface Line {
  /** A line with no name is faint, and is left out of the key. */
  readonly name?: string;
  /** A time in milliseconds, and the value then. */
  readonly points: readonly (readonly [number, number])[];
}

interface LineChartProps {
  readonly caption: string;
  /** What a screen reader says of it. */
  readonly summary: string;
  readonly duration: number;
  /** Up to four have names, and come first. Each of those has its own colour and dashes. */
  readonly lines: readonly Line[];
}

/** Values that rise over time. */
export function LineChart({ caption, summary, duration, lines }: LineChartProps): VNode {
  const top = Math.max(1, ...lines.map(({ points }) => points.at(-1)?.[1] ?? 0));
  const drawn = lines.map(({ name, points }, index) => (
    <polyline
      key={index}
      data-line={name === undefined ? "faint" : index}
      points={points.map(([x, y]) => `${(x / duration) * 100},${100 - (y / top) * 100}`).join(" ")}
    />
  ));
  return (
    <figure class="line-chart">
      <figcaption>
        <span class="caption">{caption}</span>
        {lines.map(
          ({ name }, index) =>
            name !== undefined && (
              <span key={index}>
                <svg viewBox="0 0 20 4" aria-hidden="true">
                  <polyline data-line={index} points="0,2 20,2" />
                </svg>
                <bdi class="one-line">{name}</bdi>
              </span>
            ),
        )}
      </figcaption>
      <span class="top" aria-hidden="true">
        {formatCount(top)}
      </span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path d="M0 0h100M0 50h100M0 100h100" />
        {drawn.toReversed()}
      </svg>
      <span class="end" aria-hidden="true">
        {formatTime(duration)}
      </span>
    </figure>
  );
}
