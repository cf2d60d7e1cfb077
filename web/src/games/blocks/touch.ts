import type { Input, Key } from "#generated/types/blocks";
import { listenToGestures } from "#lib/input/gestures";
import type { GestureHelp } from "#lib/input/Legend";
import { type Controller, tap } from "#lib/play/controller";
import { controlsText } from "#lib/text/controls";

export const TOUCH_HELP: readonly GestureHelp[] = [
  [controlsText.drag, controlsText.move],
  [controlsText.tap, controlsText.actions.clockwise],
  [controlsText.flickDown, controlsText.drop],
  [controlsText.flickUp, controlsText.actions.hold],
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
    tap(controller, key, at);
  }
  listenToGestures(
    surface,
    {
      tap: (at) => gesture("clockwise", at),
      flickDown: (at) => tap(controller, "hard_drop", at),
      flickUp: (at) => tap(controller, "hold", at),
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
