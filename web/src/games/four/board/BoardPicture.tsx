import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { FOUR } from "#generated/types/constants";
import type { Token } from "#generated/types/four";
import "./board-picture.css";
import { Disc } from "./Disc";

export const COLUMNS = Array.from({ length: FOUR.columns }, (_, index) => index + 1);
export const ROWS = Array.from({ length: FOUR.rows }, (_, index) => index);

// The picture is 720 units square: a row of 100 above the board, and cells of 100 in a rim of 10.
const xOf = (column: number): number => column * 100 - 40;
const yOf = (row: number): number => 660 - row * 100;
const DROP_FROM = 50;

const HOLES = COLUMNS.flatMap((column) =>
  ROWS.map((row) => `M${xOf(column) - 41} ${yOf(row)}a41 41 0 1 0 82 0a41 41 0 1 0-82 0z`),
).join("");
const OUTLINE = "M26 100H694q26 0 26 26V694q0 26-26 26H26q-26 0-26-26V126q0-26 26-26z";

/** Seconds until a token first touches down in a row, as under gravity. */
export function fallSeconds(row: number): number {
  return Math.sqrt((yOf(row) - DROP_FROM) / 4_200);
}

/** Columns whose next cells are marked with a tick and a cross. */
export interface Marks {
  readonly right?: number;
  readonly wrong?: number;
}

const MARK_SHAPES = { right: "M-19 1l13 14 25-28", wrong: "M-16-16l32 32m0-32l-32 32" } as const;

interface BoardPictureProps {
  readonly tokens: readonly Token[];
  readonly marks?: Marks;
  /** Shows each column's number in its top cell. */
  readonly isNumbered?: boolean;
}

/** The board and its tokens. A token added while it is shown falls in. */
export function BoardPicture({ tokens, marks, isNumbered }: BoardPictureProps): VNode {
  const isFirstDrawing = useRef(true);
  useEffect(() => {
    isFirstDrawing.current = false;
  }, []);
  const gradient = useId();
  const last = tokens.at(-1);
  const winners = tokens.filter((token) => token.winning);

  function mark(kind: keyof Marks): VNode | undefined {
    const column = marks?.[kind];
    if (column === undefined) return undefined;
    const row = tokens.filter((token) => token.column === column).length;
    return (
      <g class="advice" data-kind={kind} transform={`translate(${xOf(column)} ${yOf(row)})`}>
        <circle r="38" />
        <path d={MARK_SHAPES[kind]} />
      </g>
    );
  }

  return (
    <svg
      class="board-picture"
      viewBox="0 0 720 720"
      aria-hidden="true"
      data-won={winners.length > 0}
    >
      <linearGradient id={gradient} x2="0.3" y2="1">
        <stop stop-color="#2445b8" />
        <stop offset="1" stop-color="#111f6b" />
      </linearGradient>
      <path d={OUTLINE} fill="#020512" fill-opacity="0.75" />
      {isNumbered &&
        COLUMNS.map((column) => (
          <text key={column} x={xOf(column)} y={yOf(5)}>
            {column}
          </text>
        ))}
      {tokens.map((token, ply) => (
        <PlacedToken key={`${ply} ${token.column}`} token={token} falls={!isFirstDrawing.current} />
      ))}
      {/* The plain colour is for a browser that looks for the gradient at the page's base. */}
      <path d={OUTLINE + HOLES} fill={`url(#${gradient}) #1a3291`} fill-rule="evenodd" />
      <path class="edges" d={OUTLINE + HOLES} />
      {mark("wrong")}
      {mark("right")}
      {last && (
        <g class="marks" key={tokens.length}>
          {winners.map(({ column, row }) => (
            <circle key={`${column} ${row}`} class="winner" cx={xOf(column)} cy={yOf(row)} r="43" />
          ))}
          <circle class="last" cx={xOf(last.column)} cy={yOf(last.row) - 1} r="8" />
        </g>
      )}
    </svg>
  );
}

function PlacedToken({ token, falls }: { token: Token; falls: boolean }): VNode {
  const [arrivedFalling] = useState(falls);
  const motion = {
    "--drop": `${DROP_FROM - yOf(token.row)}px`,
    "--fall": `${fallSeconds(token.row)}s`,
  };
  return (
    <g transform={`translate(${xOf(token.column)} ${yOf(token.row)})`}>
      <g class="token" data-falling={arrivedFalling} data-winning={token.winning} style={motion}>
        <Disc side={token.side} />
      </g>
    </g>
  );
}
