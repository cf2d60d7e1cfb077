import type { Action } from "./bindings";
import type { ActionListener } from "./keyboard";

/** Browsers send no events for buttons. Asking twice a frame keeps their timing fine enough. */
const POLL_MS = 8;
const STICK_THRESHOLD = 0.55;

/** By button number in the standard layout. */
const BUTTONS: Readonly<Record<number, Action>> = {
  0: "clockwise",
  1: "anticlockwise",
  2: "half_turn",
  3: "hard_drop",
  4: "hold",
  5: "hold",
  6: "undo",
  8: "restart",
  9: "pause",
  12: "hard_drop",
  13: "soft_drop",
  14: "left",
  15: "right",
};

function pads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers keep gamepads from pages on plain http.
    return [];
  }
}

function heldActions(): Set<Action> {
  const held = new Set<Action>();
  for (const pad of pads()) {
    pad.buttons.forEach((button, number) => {
      const action = BUTTONS[number];
      if (action && button.pressed) held.add(action);
    });
    const [x = 0, y = 0] = pad.axes;
    if (Math.abs(x) > STICK_THRESHOLD) held.add(x < 0 ? "left" : "right");
    if (y > STICK_THRESHOLD) held.add("soft_drop");
  }
  return held;
}

/** Reports gamepad buttons until `signal` aborts. It polls only while a pad is connected. */
export function listenToGamepads(listener: ActionListener, signal: AbortSignal): void {
  let held = heldActions();
  let timer: number | undefined;

  function poll(): void {
    const [before, at] = [held, performance.now()];
    held = heldActions();
    for (const action of before) if (!held.has(action)) listener.release(action, at);
    for (const action of held) if (!before.has(action)) listener.press(action, at);
  }

  function review(): void {
    clearInterval(timer);
    if (signal.aborted) return;
    poll();
    if (pads().length > 0 && !document.hidden) timer = setInterval(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", review, { signal });
  addEventListener("gamepaddisconnected", review, { signal });
  document.addEventListener("visibilitychange", review, { signal });
  signal.addEventListener("abort", review);
  review();
}
