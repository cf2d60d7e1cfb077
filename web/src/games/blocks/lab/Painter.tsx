import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { labText } from "#lib/text/coach";
import { COLUMNS } from "../draw/skin";
import { ROWS } from "../draw/well";
import type { LabState } from "./state";

type Cell = [x: number, y: number];
type PaintEvent = TargetedPointerEvent<HTMLDivElement>;

function cellAt({ currentTarget, clientX, clientY }: PaintEvent): Cell {
  const { left, bottom, width, height } = currentTarget.getBoundingClientRect();
  const clamp = (share: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor(share * count)));
  return [clamp((clientX - left) / width, COLUMNS), clamp((bottom - clientY) / height, ROWS)];
}

/** The cells after `from` on the way to `to`, since a quick stroke skips some. */
function between([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const along = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [
    along(fromX, toX, step),
    along(fromY, toY, step),
  ]);
}

/** A stroke that begins on an empty cell paints, and one that begins on a block erases. */
export function Painter({ lab }: { lab: LabState }): VNode {
  const stroke = useRef<{ pointer: number; erases: boolean; last: Cell }>(undefined);
  const apply = (cells: Cell[]): void =>
    lab.edit(...cells.map((cell) => (stroke.current?.erases ? { erase: cell } : { paint: cell })));

  function begin(event: PaintEvent): void {
    // The board would take it for a gesture.
    event.stopPropagation();
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [x, y] = cellAt(event);
    const erases = (lab.solo.session.board.engine.view().rows[y]?.[x] ?? ".") !== ".";
    stroke.current = { pointer: event.pointerId, erases, last: [x, y] };
    lab.edit("begin");
    apply([[x, y]]);
  }

  function move(event: PaintEvent): void {
    if (stroke.current?.pointer !== event.pointerId) return;
    apply(between(stroke.current.last, cellAt(event)));
    stroke.current.last = cellAt(event);
  }

  return (
    <div
      class="over-well painter"
      onPointerDown={begin}
      onPointerMove={move}
      onLostPointerCapture={() => {
        stroke.current = undefined;
      }}
    >
      <p class="caption">{labText.howToPaint}</p>
    </div>
  );
}
