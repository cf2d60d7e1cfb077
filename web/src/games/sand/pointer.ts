import type { Input } from "#generated/types/sand";
import { listenToGestures } from "#lib/input/gestures";
import type { GestureHelp } from "#lib/input/Legend";
import type { Controller } from "#lib/play/controller";
import type { Scene } from "./draw/scene";

export const TOUCH_HELP: readonly GestureHelp[] = [
  ["Drag", "Move"],
  ["Tap", "Rotate"],
  ["Swipe down", "Drop"],
];

export const MOUSE_HELP: readonly GestureHelp[] = [
  ["Mouse", "Aim"],
  ["Click", "Drop"],
  ["Right click", "Rotate"],
  ["Wheel", "Rotate"],
];

/** A trackpad sends a stream of wheel events for one stroke. */
const WHEEL_GAP_MS = 160;
const DOUBLE_CLICK_MS = 450;

export function listenToPointers(
  surface: HTMLElement,
  controller: Controller<Input>,
  scene: Scene,
  signal: AbortSignal,
): void {
  const aim = (clientX: number, at: number): void =>
    controller.send({ aim: scene.grainAt(clientX) }, at);

  listenToGestures(
    surface,
    {
      tap: (at) => controller.tap("clockwise", at),
      drag({ clientX, vertical }, at) {
        // A swipe down drops the piece where it is, wherever on the screen the swipe is made.
        if (!vertical) aim(clientX, at);
      },
      flickDown: (at) => controller.tap("hard_drop", at),
      end: (at) => controller.send("stop_aiming", at),
    },
    signal,
  );

  function move(event: PointerEvent): void {
    if (event.pointerType === "mouse") aim(event.clientX, event.timeStamp);
  }

  // The second half of a double click on Play or Resume lands on the field.
  let lastClickElsewhere = -Infinity;
  function notice({ timeStamp }: PointerEvent): void {
    if (!controller.isPlaying) lastClickElsewhere = timeStamp;
  }

  function press(event: PointerEvent): void {
    if (event.pointerType !== "mouse" || event.timeStamp - lastClickElsewhere < DOUBLE_CLICK_MS)
      return;
    aim(event.clientX, event.timeStamp);
    if (event.button === 2 || event.ctrlKey) controller.tap("clockwise", event.timeStamp);
    else if (event.button === 0) controller.tap("hard_drop", event.timeStamp);
  }

  let lastTurn = -Infinity;
  function roll(event: WheelEvent): void {
    // With Control down, the wheel is the browser's zoom.
    if (event.ctrlKey || event.deltaY === 0) return;
    event.preventDefault();
    if (event.timeStamp - lastTurn < WHEEL_GAP_MS) return;
    lastTurn = event.timeStamp;
    controller.tap(event.deltaY > 0 ? "clockwise" : "anticlockwise", event.timeStamp);
  }

  addEventListener("pointerdown", notice, { signal });
  surface.addEventListener("pointermove", move, { signal });
  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("wheel", roll, { signal, passive: false });
}
