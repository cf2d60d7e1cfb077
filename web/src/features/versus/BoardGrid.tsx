import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchPixelSize } from "#lib/graphics/canvas";
import "./board-grid.css";

/** A board's width over its height, with its name. */
const BOARD_SHAPE = 0.5;

/** The number of columns that makes the boards largest, in rows as even as can be. */
export function bestColumns(boards: number, width: number, height: number): number {
  const layouts = Array.from({ length: boards }, (_, index) => {
    const [rows, columns] = [index + 1, Math.ceil(boards / (index + 1))];
    return { columns, size: Math.min(width / columns, (height / rows) * BOARD_SHAPE) };
  });
  return layouts.toSorted((a, b) => b.size - a.size)[0]?.columns ?? 1;
}

interface BoardGridProps {
  readonly boards: number;
  readonly children: ComponentChildren;
}

/** Any number of boards, as large as they can be in the space that a stylesheet gives them. */
export function BoardGrid({ boards, children }: BoardGridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(boards);
  useLayoutEffect(() => {
    if (!grid.current) return;
    return watchPixelSize(grid.current, (...size) => setColumns(bestColumns(boards, ...size)));
  }, [boards]);
  const style = { "--columns": String(columns), "--rows": String(Math.ceil(boards / columns)) };
  return (
    <div class="board-grid" ref={grid} style={style}>
      {children}
    </div>
  );
}
