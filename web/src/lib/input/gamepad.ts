import { signal } from "@preact/signals";
import { actsWhileHeld } from "./bindings";
import type { ActionListener } from "./keyboard";
import { padBindings } from "./pad-bindings";
import { PadReader } from "./pad-reader";

/** Browsers send no events for buttons. Polling twice a frame keeps their timing fine enough. */
const POLL_MS = 8;

function pads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Some browsers keep gamepads from pages on plain http.
    return [];
  }
}

/** Browsers list a pad once one of its buttons has been pressed. */
export const connectedPads = signal(pads());
for (const type of ["gamepadconnected", "gamepaddisconnected"]) {
  addEventListener(type, () => {
    connectedPads.value = pads();
  });
}

/** While the settings read the pads, no game does. */
let isCaptured = false;

/** Returns a function that reads every pad, each with a reader that it keeps. */
function padsReader<T>(read: (reader: PadReader, pad: Gamepad) => T[]): () => T[] {
  const readers = new Map<string, PadReader>();
  return () =>
    pads().flatMap((pad) => {
      const name = `${pad.index} ${pad.id}`;
      const reader = readers.get(name) ?? new PadReader();
      readers.set(name, reader);
      return read(reader, pad);
    });
}

/** Calls `poll` until `signal` aborts, but only while a pad is connected and the page is in view. */
function keepPolling(poll: () => void, signal: AbortSignal): void {
  let timer: number | undefined;
  function restart(): void {
    clearInterval(timer);
    if (signal.aborted) return;
    poll();
    if (pads().length > 0 && !document.hidden) timer = setInterval(poll, POLL_MS);
  }
  addEventListener("gamepadconnected", restart, { signal });
  addEventListener("gamepaddisconnected", restart, { signal });
  document.addEventListener("visibilitychange", restart, { signal });
  signal.addEventListener("abort", restart);
  restart();
}

/** Reports the actions of every gamepad until `signal` aborts. */
export function listenToGamepads(
  listener: ActionListener,
  signal: AbortSignal,
): { repeatHeld(at: number): void } {
  const read = padsReader((reader, pad) => {
    const bindings = padBindings(pad);
    return reader.readActions(pad, performance.now(), (control) => bindings.actionOf(control));
  });
  let held = new Set(read());

  keepPolling(() => {
    const [before, at] = [held, performance.now()];
    held = new Set(read());
    for (const action of before) if (!held.has(action)) listener.release(action, at);
    for (const action of held) if (!before.has(action) && !isCaptured) listener.press(action, at);
  }, signal);

  return {
    /** Tells a new game of the controls that act for as long as they are held. */
    repeatHeld(at) {
      for (const action of held) if (actsWhileHeld(action)) listener.press(action, at);
    },
  };
}

/** Reports each control as it goes down, and keeps it from the game, until `signal` aborts. */
export function captureGamepads(
  onPress: (pad: Gamepad, control: string) => void,
  signal: AbortSignal,
): void {
  const read = padsReader((reader, pad) =>
    [...reader.readControls(pad)].map((control) => [pad, control] as const),
  );
  // A trigger can rest at one end of its axis, so only a change is a press.
  let down = read();
  isCaptured = true;
  signal.addEventListener("abort", () => {
    isCaptured = false;
  });
  keepPolling(() => {
    const before = down;
    down = read();
    const pressed = down.find(
      ([pad, control]) => !before.some(([was, it]) => was.index === pad.index && it === control),
    );
    if (pressed) onPress(...pressed);
  }, signal);
}
