// What keys and gamepad buttons do in a solo game, at each of its stages.

import { cameFromArcade } from "#lib/address/history";
import { valueInAddress } from "#lib/address/query";
import { keyBindings } from "#lib/input/bindings";
import type { Controls } from "#lib/input/controls";
import { isForControl } from "#lib/input/keys";
import { handleReplayKey } from "#lib/replay/keys";
import { isDialogOpen } from "#lib/ui/Dialog";
import type { AnySession } from "./session";

/** Keys that get around the page or the browser, and so do not count as "any key". */
const NAVIGATION = /^(Tab|Escape|Shift|Control|Alt|Meta|CapsLock|ContextMenu|Audio|Media|F\d)/;

const isPanelShown = (): boolean => document.querySelector(".panel") !== null;

/** Chooses the next or previous mode on the start panel, as arrow keys would. */
function stepMode(direction: "left" | "right"): void {
  const modes = [...(document.querySelector(".panel .choice")?.querySelectorAll("input") ?? [])];
  const chosen = modes.findIndex((mode) => mode.checked);
  modes.at((chosen + (direction === "left" ? -1 : 1)) % modes.length)?.click();
}

/** A replay that was opened from a leaderboard or a profile leads back there. */
export function closeReplay(session: AnySession): void {
  if (valueInAddress("replay") && cameFromArcade()) history.back();
  else session.stopWatching();
}

export function soloControls(session: AnySession): Controls {
  const { board, stage, playback } = session;
  return {
    isInPlay: () => board.isPlaying,
    send: (input, at) => board.send(input, at),
    interrupt: () => session.pause(),
    boardChanges: session.origin,

    command(command, at) {
      if (command === "restart") session.restart();
      else if (command === "undo") session.adapter.undo?.(at);
      else if (command === "redo") session.adapter.redo?.(at);
      else if (stage.value !== "over" && !isDialogOpen()) session.toggle();
    },

    escape() {
      if (playback.value) closeReplay(session);
      else if (stage.value === "playing" || stage.value === "paused") session.toggle();
    },

    menuKey(event) {
      if (playback.value) handleReplayKey(playback.value, event);
      if (playback.value || isForControl(event)) return true;
      // Where Enter is also a game key, it waits for the panel.
      const confirms =
        event.key === "Enter" && (!keyBindings.actionOf(event.code) || isPanelShown());
      if (stage.value === "ready" ? NAVIGATION.test(event.key) : !confirms) return false;
      event.preventDefault();
      if (!event.repeat) session.toggle();
      return true;
    },

    menuButton(action) {
      const isReady = stage.value === "ready";
      const confirms = action === "pause" || (action === "clockwise" && isPanelShown());
      if (isReady && (action === "left" || action === "right")) stepMode(action);
      else if (isReady || confirms) session.toggle();
      else return stage.value === "watching";
      return true;
    },
  };
}
