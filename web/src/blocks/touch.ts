import type { Input } from "#generated/types/blocks";
import { listenToGestures } from "#shared/input/gestures";
import type { GestureHelp } from "#shared/input/Legend";
import type { Hands } from "#shared/play/hands";

export const TOUCH_HELP: readonly GestureHelp[] = [
  ["Drag", "Move"],
  ["Tap", "Rotate"],
  ["Flick down", "Drop"],
  ["Flick up", "Hold"],
];

/** A drag moves the piece a cell for each cell's width that the finger travels. */
export function listenToTouch(
  surface: HTMLElement,
  hands: Hands<Input>,
  cellWidth: () => number,
  signal: AbortSignal,
): void {
  const travelled = { x: 0, y: 0 };
  listenToGestures(
    surface,
    {
      tap: (at) => hands.tap("clockwise", at),
      flickDown: (at) => hands.tap("hard_drop", at),
      flickUp: (at) => hands.tap("hold", at),
      drag({ dx, dy, vertical }, at) {
        const cell = cellWidth();
        // Only the main direction counts, so that a flick does not nudge the piece aside.
        if (vertical) travelled.y = Math.max(0, travelled.y + dy / cell);
        else travelled.x += dx / cell;
        for (; travelled.x >= 0.7; travelled.x--) hands.tap("right", at);
        for (; travelled.x <= -0.7; travelled.x++) hands.tap("left", at);
        for (; travelled.y >= 1; travelled.y--) hands.send("step_down", at);
      },
      end() {
        travelled.x = 0;
        travelled.y = 0;
      },
    },
    signal,
  );
}
