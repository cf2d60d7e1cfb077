import type { VNode } from "preact";
import type { Shape } from "#generated/types/blocks";
import { css } from "#lib/graphics/colour";
import { COLUMNS } from "../draw/skin";
import { colourOf } from "../draw/tiles";
import { ROWS } from "../draw/well";
import "./outlines.css";

export interface Outline {
  readonly cells: readonly Shape["cells"][number][];
  /** Gives it its colour. Without one it is grey. */
  readonly piece?: string;
  readonly look: "placed" | "first" | "later" | "faint";
  readonly label?: string | number;
}

/** Shapes in the order of play: the first stands out, and each has its number. */
export function inOrder(shapes: readonly Shape[]): Outline[] {
  return shapes.map((shape, index) => ({
    ...shape,
    look: index === 0 ? "first" : "later",
    label: shapes.length > 1 ? index + 1 : undefined,
  }));
}

/** The sides of the cells that no other of them shares. */
function edgesOf(cells: Outline["cells"]): string {
  const has = (x: number, y: number): boolean => cells.some(([a, b]) => a === x && b === y);
  const sides = cells.flatMap(([x, y]) => [
    !has(x, y + 1) && `M${x} ${-y - 1}h1`,
    !has(x, y - 1) && `M${x} ${-y}h1`,
    !has(x - 1, y) && `M${x} ${-y}v-1`,
    !has(x + 1, y) && `M${x + 1} ${-y}v-1`,
  ]);
  return sides.filter(Boolean).join("");
}

export function OutlineShape({ cells, piece = "", look, label }: Outline): VNode {
  const [x = 0, y = 0] = cells[1] ?? [];
  return (
    <g class="outline" data-look={look} style={{ color: css(colourOf(piece)) }}>
      <path class="inside" d={cells.map(([x, y]) => `M${x} ${-y}h1v-1h-1z`).join("")} />
      <path class="edge" d={edgesOf(cells)} />
      {label !== undefined && (
        <text x={x + 0.5} y={-y - 0.27}>
          {label}
        </text>
      )}
    </g>
  );
}

/** Marks places on the well. */
export function Outlines(props: { label: string; outlines: readonly Outline[] }): VNode | null {
  if (props.outlines.length === 0) return null;
  return (
    <svg
      class="over-well outlines"
      viewBox={`0 ${-ROWS} ${COLUMNS} ${ROWS}`}
      role="img"
      aria-label={props.label}
    >
      {props.outlines.toReversed().map((outline, index) => (
        <OutlineShape key={index} {...outline} />
      ))}
    </svg>
  );
}

/** A small field of its own, `rows` high. */
export function Picture(props: {
  label: string;
  rows: number;
  outlines: readonly Outline[];
}): VNode {
  const { label, rows, outlines } = props;
  return (
    <svg
      class="field-picture"
      viewBox={`0 ${-rows} ${COLUMNS} ${rows}`}
      role="img"
      aria-label={label}
    >
      {outlines.map((outline, index) => (
        <OutlineShape key={index} {...outline} />
      ))}
    </svg>
  );
}
