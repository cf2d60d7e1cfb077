import type { Input, Key } from "#generated/types/blocks";
import { listenToGestures } from "#lib/input/gestures";
import type { GestureHelp } from "#lib/input/Legend";
import type { Controller } from "#lib/play/controller";

export const TOUCH_HELP: readonly GestureHelp[] = [
  ["Drag", "Move"],
  ["Tap", "Rotate"],
  ["Flick down", "Drop"],
  ["Flick up", "Hold"],
];

/** A drag moves the piece a cell for each cell's width that the finger travels. */
export function listenToTouch(
  surface: HTMLElement,
  controller: Controller<Input>,
  cellWidth: () => number,
  signal: AbortSignal,
): void {
  const travelled = { x: 0, y: 0 };
  // The rules read a press that follows a needless release as a finger's. See `Input::gesture`.
  function gesture(key: Key, at: number): void {
    controller.send({ release: key }, at);
    controller.tap(key, at);
  }
  listenToGestures(
    surface,
    {
      tap: (at) => gesture("clockwise", at),
      flickDown: (at) => controller.tap("hard_drop", at),
      flickUp: (at) => controller.tap("hold", at),
      drag({ dx, dy, vertical }, at) {
        const cell = cellWidth();
        // Only the main direction counts, so that a flick does not nudge the piece aside.
        if (vertical) travelled.y = Math.max(0, travelled.y + dy / cell);
        else travelled.x += dx / cell;
        for (; travelled.x >= 0.7; travelled.x--) gesture("right", at);
        for (; travelled.x <= -0.7; travelled.x++) gesture("left", at);
        for (; travelled.y >= 1; travelled.y--) controller.send("step_down", at);
      },
      end() {
        travelled.x = 0;
        travelled.y = 0;
      },
    },
    signal,
  );
}
