// Keyboard, gamepad and focus for a live match.

import { useLayoutEffect } from "preact/hooks";
import { isCommand, keyBindings } from "#lib/input/bindings";
import { isMeantElsewhere } from "#lib/input/focus";
import { listenToGamepads } from "#lib/input/gamepad";
import { type ActionListener, Keyboard } from "#lib/input/keyboard";
import { isDialogOpen } from "#lib/ui/Dialog";
import type { LiveMatch } from "./live";

/** `onPauseKey` is for the pause key and Escape. */
export function useControls(match: LiveMatch, onPauseKey: () => void): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    const listener: ActionListener = {
      press(action, at) {
        // A gamepad must be able to close what it has opened.
        if (action === "pause") onPauseKey();
        else if (!isCommand(action) && !isDialogOpen()) match.send({ press: action }, at);
      },
      release(action, at) {
        if (!isCommand(action)) match.send({ release: action }, at);
      },
    };
    const keyboard = new Keyboard(listener);

    function keyDown(event: KeyboardEvent): void {
      if (isMeantElsewhere(event)) return;
      // Between rounds too, so that a key can be held into the next, and Space presses no button.
      const isInMatch =
        match.isRunning.value && match.seat.value !== undefined && !match.score.value.last;
      if (event.key === "Escape") {
        // Left to the browser, this same press would close any dialog that it opens.
        event.preventDefault();
        if (!event.repeat) onPauseKey();
      } else if (isInMatch) {
        keyboard.keyDown(event);
        if (event.defaultPrevented && event.target instanceof HTMLElement) event.target.blur();
      } else if (event.repeat && event.key === " ") {
        event.preventDefault();
      } else if (keyBindings.actionOf(event.code) === "pause") {
        keyboard.keyDown(event);
      }
    }

    function loseFocus(): void {
      keyboard.releaseAll(performance.now());
      match.pause();
    }

    addEventListener("keydown", keyDown, life);
    addEventListener("keyup", (event) => keyboard.keyUp(event), life);
    addEventListener("blur", loseFocus, life);
    document.addEventListener("visibilitychange", loseFocus, life);
    const gamepads = listenToGamepads({ ...listener, unplugged: () => match.pause() }, life.signal);
    // A board that has been replaced knows of no keys.
    const stop = match.jumps.subscribe(() => {
      for (const device of [keyboard, gamepads]) device.repeatHeld(performance.now());
    });
    return () => {
      life.abort();
      stop();
    };
  }, [match]);
}
