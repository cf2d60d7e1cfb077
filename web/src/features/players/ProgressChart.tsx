import type { VNode } from "preact";
import { playersText } from "#lib/text/players";
import "./progress-chart.css";

interface ProgressChartProps {
  readonly label: string;
  /** Oldest first. */
  readonly values: readonly number[];
  readonly lessIsBetter?: boolean;
  readonly show: (value: number) => string;
}

/** Results in the order that they came, with the better ones higher. */
export function ProgressChart({ label, values, lessIsBetter, show }: ProgressChartProps): VNode {
  if (values.length < 2) return <p class="muted">{playersText.noChart}</p>;
  const range = [Math.max(...values), Math.min(...values)];
  const [best = 0, worst = 0] = lessIsBetter ? range.reverse() : range;
  const points = values.map((value, index) => ({
    x: (index / (values.length - 1)) * 100,
    y: best === worst ? 50 : ((best - value) / (best - worst)) * 100,
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const summary = playersText.chart(show(values[0] ?? 0), show(values.at(-1) ?? 0), show(best));
  return (
    <figure class="progress-chart">
      <figcaption class="muted">{label}</figcaption>
      <div class="progress-scale muted" aria-hidden="true">
        <span>{show(best)}</span>
        <span>{show(worst)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
        <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
        <polyline points={line} />
        <path class="dots" d={points.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
      </svg>
    </figure>
  );
}
