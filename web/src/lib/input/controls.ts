// Keyboard, gamepads and focus for a falling game, solo or in a match.

import type { ReadonlySignal } from "@preact/signals";
import type { Key } from "#generated/types/blocks";
import { isPaused } from "#lib/site/arcade";
import { isDialogOpen } from "#lib/ui/Dialog";
import { type Action, type Command, isCommand } from "./bindings";
import { listenToGamepads } from "./gamepad";
import { type ActionListener, Keyboard } from "./keyboard";
import { isForControl, listenToKeys } from "./keys";

/** What a screen does with its input. Each `at` is on the `performance.now()` clock. */
export interface Controls {
  /** Whether bound keys go to the board, whichever control has the focus. */
  isInPlay(): boolean;
  send(input: { press: Key } | { release: Key }, at: number): void;
  /** While a dialog is open only a gamepad's "pause" comes, so that it can close the dialog. */
  command(command: Command, at: number): void;
  escape(): void;
  /** The page has lost the focus, a gamepad has been unplugged, or the host has paused everyone. */
  interrupt(): void;
  /** Changes when the board is replaced. The new one is then told of the keys that are held. */
  readonly boardChanges: ReadonlySignal<unknown>;
  /** Outside play, these are asked first, and return whether they have taken the input. */
  menuKey?(event: KeyboardEvent): boolean;
  menuButton?(action: Action): boolean;
}

export function listenToControls(controls: Controls, signal: AbortSignal): void {
  const actions: ActionListener = {
    press: (action, at) =>
      isCommand(action) ? controls.command(action, at) : controls.send({ press: action }, at),
    release: (action, at) => isCommand(action) || controls.send({ release: action }, at),
  };
  const keyboard = new Keyboard(actions);

  function keyDown(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    if (key === "Escape") {
      // Left to the browser, this same press would close any dialog that it opens.
      event.preventDefault();
      if (!repeat) controls.escape();
    } else if (controls.isInPlay()) {
      keyboard.keyDown(event);
      // A button that was clicked must not keep the focus, or a Space after the end would press it.
      if (event.defaultPrevented && target instanceof HTMLElement) target.blur();
    } else if (repeat && key === " " && !(target instanceof HTMLInputElement)) {
      // A Space still held from the last drop must press nothing.
      event.preventDefault();
    } else if (!controls.menuKey?.(event) && !isForControl(event)) {
      keyboard.keyDown(event);
    }
  }

  function padPress(action: Action, at: number): void {
    const isTaken = isDialogOpen()
      ? action !== "pause"
      : !controls.isInPlay() && controls.menuButton?.(action);
    if (!isTaken) actions.press(action, at);
  }

  const releaseAll = (at: number): void => keyboard.releaseAll(at);
  function loseFocus(): void {
    controls.interrupt();
    releaseAll(performance.now());
  }

  listenToKeys({ keyDown, keyUp: (event) => keyboard.keyUp(event), releaseAll }, signal);
  const gamepads = listenToGamepads({ ...actions, press: padPress }, signal);
  addEventListener("gamepaddisconnected", () => controls.interrupt(), { signal });
  addEventListener("blur", loseFocus, { signal });
  addEventListener("pagehide", loseFocus, { signal });
  document.addEventListener("visibilitychange", loseFocus, { signal });
  const unsubscribe = controls.boardChanges.subscribe(() => {
    for (const device of [keyboard, gamepads]) device.repeatHeld(performance.now());
  });
  signal.addEventListener("abort", unsubscribe);
  signal.addEventListener(
    "abort",
    isPaused.subscribe((isOn) => isOn && loseFocus()),
  );
}
