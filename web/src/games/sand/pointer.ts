import type { Input } from "#generated/types/sand";
import { listenToGestures } from "#lib/input/gestures";
import type { GestureHelp } from "#lib/input/Legend";
import { type Controller, tap } from "#lib/play/controller";
import { controlsText } from "#lib/text/controls";
import type { Scene } from "./draw/scene";

export const TOUCH_HELP: readonly GestureHelp[] = [
  [controlsText.drag, controlsText.move],
  [controlsText.tap, controlsText.actions.clockwise],
  [controlsText.swipeDown, controlsText.drop],
];

export const MOUSE_HELP: readonly GestureHelp[] = [
  [controlsText.mouse, controlsText.aim],
  [controlsText.click, controlsText.drop],
  [controlsText.rightClick, controlsText.actions.clockwise],
  [controlsText.wheel, controlsText.actions.clockwise],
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
      tap: (at) => tap(controller, "clockwise", at),
      drag({ clientX, vertical }, at) {
        // A swipe down drops the piece where it is, wherever on the screen the swipe is made.
        if (!vertical) aim(clientX, at);
      },
      flickDown: (at) => tap(controller, "hard_drop", at),
      end: (at) => controller.send("stop_aiming", at),
    },
    signal,
  );

  function move(event: PointerEvent): void {
    if (event.pointerType === "mouse") aim(event.clientX, event.timeStamp);
  }

  // The second half of a double click on Play or Resume lands on the field.
  let lastClickElsewhere = -Infinity;
  function recordClick({ timeStamp }: PointerEvent): void {
    if (!controller.isPlaying) lastClickElsewhere = timeStamp;
  }

  function press(event: PointerEvent): void {
    if (event.pointerType !== "mouse" || event.timeStamp - lastClickElsewhere < DOUBLE_CLICK_MS)
      return;
    aim(event.clientX, event.timeStamp);
    if (event.button === 2 || event.ctrlKey) tap(controller, "clockwise", event.timeStamp);
    else if (event.button === 0) tap(controller, "hard_drop", event.timeStamp);
  }

  let lastTurn = -Infinity;
  function wheel(event: WheelEvent): void {
    // With Control down, the wheel is the browser's zoom.
    if (event.ctrlKey || event.deltaY === 0) return;
    event.preventDefault();
    if (event.timeStamp - lastTurn < WHEEL_GAP_MS) return;
    lastTurn = event.timeStamp;
    tap(controller, event.deltaY > 0 ? "clockwise" : "anticlockwise", event.timeStamp);
  }

  addEventListener("pointerdown", recordClick, { signal });
  surface.addEventListener("pointermove", move, { signal });
  surface.addEventListener("pointerdown", press, { signal });
  surface.addEventListener("wheel", wheel, { signal, passive: false });
}
