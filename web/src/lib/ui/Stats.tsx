import type { VNode } from "preact";
import { CountUp } from "./CountUp";
import "./stats.css";

export type Figure = readonly [label: string, value: string | number];

/** Named figures. The layout is left to the class given. */
export function Stats(props: {
  figures: readonly Figure[];
  class: string;
  countsUp?: boolean;
}): VNode {
  return (
    <dl class={`stats ${props.class}`}>
      {props.figures.map(([label, value]) => (
        <div key={label}>
          <dt class="caption">{label}</dt>
          <dd translate={false}>{props.countsUp ? <CountUp figure={String(value)} /> : value}</dd>
        </div>
      ))}
    </dl>
  );
}
