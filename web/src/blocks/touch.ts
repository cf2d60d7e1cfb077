import { listenToGestures } from "#shared/input/gestures";
import type { GestureHelp } from "#shared/input/Legend";
import type { BlocksSession } from "./session";

export const TOUCH_HELP: readonly GestureHelp[] = [
  ["Drag", "Move"],
  ["Tap", "Rotate"],
  ["Flick down", "Drop"],
  ["Flick up", "Hold"],
];

/** A drag moves the piece a cell for each cell's width that the finger travels. */
export function listenToTouch(
  surface: HTMLElement,
  session: BlocksSession,
  cellWidth: () => number,
  signal: AbortSignal,
): void {
  const travelled = { x: 0, y: 0 };
  listenToGestures(
    surface,
    {
      tap: (at) => session.tap("clockwise", at),
      flickDown: (at) => session.tap("hard_drop", at),
      flickUp: (at) => session.tap("hold", at),
      drag({ dx, dy, vertical }, at) {
        const cell = cellWidth();
        // Only the main direction counts, so that a flick does not nudge the piece aside.
        if (vertical) travelled.y = Math.max(0, travelled.y + dy / cell);
        else travelled.x += dx / cell;
        for (; travelled.x >= 0.7; travelled.x--) session.tap("right", at);
        for (; travelled.x <= -0.7; travelled.x++) session.tap("left", at);
        for (; travelled.y >= 1; travelled.y--) session.send("step_down", at);
      },
      end() {
        travelled.x = 0;
        travelled.y = 0;
      },
    },
    signal,
  );
}
