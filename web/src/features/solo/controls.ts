// Keyboard, gamepad and focus for a solo game, by the stage that it is at.

import { cameFromArcade } from "#lib/address/history";
import { valueInAddress } from "#lib/address/query";
import { type Action, isCommand, keyBindings } from "#lib/input/bindings";
import { isMeantElsewhere } from "#lib/input/focus";
import { listenToGamepads } from "#lib/input/gamepad";
import { type ActionListener, isShortcut, Keyboard } from "#lib/input/keyboard";
import { steerViewer } from "#lib/replay/keys";
import { isDialogOpen } from "#lib/ui/Dialog";
import type { AnySession } from "./session";

/** Keys that get around the page or the browser, and so do not count as "any key". */
const NAVIGATION = /^(Tab|Escape|Shift|Control|Alt|Meta|CapsLock|ContextMenu|Audio|Media|F\d)/;

const isPanelShown = (): boolean => document.querySelector(".panel") !== null;

/** Chooses the next or previous mode on the start panel, as arrow keys would. */
function stepMode(direction: "left" | "right"): void {
  const modes = [...document.querySelectorAll<HTMLInputElement>(".panel [type=radio]")];
  const chosen = modes.findIndex((mode) => mode.checked);
  modes.at((chosen + (direction === "left" ? -1 : 1)) % modes.length)?.click();
}

/** Whether the focused control has its own use for this key. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio], [type=range]")) return /^(Arrow|Home|End|Page)/.test(key);
  return target.matches("input") || (target.matches("button, a") && /^(Enter| )$/.test(key));
}

/** A replay that was opened from a leaderboard or a profile leads back there. */
export function closeReplay(session: AnySession): void {
  if (valueInAddress("replay") && cameFromArcade()) history.back();
  else session.stopWatching();
}

export function listenToControls(session: AnySession, signal: AbortSignal): void {
  const listener: ActionListener = {
    press(action: Action, at: number): void {
      if (!isCommand(action)) session.send({ press: action }, at);
      else if (action === "restart") restart(at);
      else if (action === "undo") session.undo(at);
      else if (session.stage.value !== "over") session.toggle();
    },
    release(action: Action, at: number): void {
      if (!isCommand(action)) session.send({ release: action }, at);
    },
  };
  const keyboard = new Keyboard(listener);

  function restart(at: number): void {
    session.restart();
    keyboard.repeatHeld(at);
    gamepads.repeatHeld(at);
  }

  function keyDown(event: KeyboardEvent): void {
    if (isMeantElsewhere(event)) return;
    const stage = session.stage.value;
    if (session.viewer.value) {
      if (event.key === "Escape" && !event.repeat) closeReplay(session);
      else if (!isShortcut(event)) steerViewer(session.viewer.value, event);
    } else if (event.key === "Escape" && (stage === "playing" || stage === "paused")) {
      if (!event.repeat) session.toggle();
    } else if (stage === "playing") {
      keyboard.keyDown(event);
      // A button that was clicked must not keep the focus, or a Space after the end would press it.
      if (event.defaultPrevented && event.target instanceof HTMLElement) event.target.blur();
    } else if (event.repeat && event.key === " " && !(event.target instanceof HTMLInputElement)) {
      // A Space still held from the last drop must press nothing.
      event.preventDefault();
    } else if (!isShortcut(event) && !isForControl(event)) {
      menuKey(event);
    }
  }

  function menuKey(event: KeyboardEvent): void {
    const isReady = session.stage.value === "ready";
    // Where Enter is also a game key, it waits for the panel.
    const confirms = event.key === "Enter" && (!keyBindings.actionOf(event.code) || isPanelShown());
    if (isReady ? !NAVIGATION.test(event.key) : confirms) {
      event.preventDefault();
      if (!event.repeat) session.toggle();
    } else {
      keyboard.keyDown(event);
    }
  }

  function loseFocus(): void {
    session.pause();
    keyboard.releaseAll(performance.now());
  }

  function padPress(action: Action, at: number): void {
    if (isDialogOpen()) return;
    const stage = session.stage.value;
    const confirms = action === "pause" || (action === "clockwise" && isPanelShown());
    if (stage === "watching" && !confirms) return;
    if (stage === "ready" && (action === "left" || action === "right")) stepMode(action);
    else if (stage === "ready" || (stage !== "playing" && confirms)) session.toggle();
    else listener.press(action, at);
  }

  addEventListener("keydown", keyDown, { signal });
  addEventListener("keyup", (event) => keyboard.keyUp(event), { signal });
  addEventListener("blur", loseFocus, { signal });
  addEventListener("pagehide", loseFocus, { signal });
  document.addEventListener("visibilitychange", loseFocus, { signal });
  const gamepads = listenToGamepads(
    { press: padPress, release: listener.release, unplugged: () => session.pause() },
    signal,
  );
}
