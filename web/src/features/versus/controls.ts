import { useLayoutEffect } from "preact/hooks";
import { listenToControls } from "#lib/input/controls";
import type { LiveMatch } from "./liveMatch";

interface Handlers {
  /** For the pause key and Escape. */
  readonly onPause: () => void;
  /** For a lost focus or an unplugged gamepad. */
  readonly onInterrupt?: () => void;
}

/** Gives a live match the keyboard and gamepads. */
export function useControls(live: LiveMatch, { onPause, onInterrupt }: Handlers): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    const { loop, score, jumps } = live.view;
    listenToControls(
      {
        // Between rounds too, so that a key can be held into the next, and Space presses no button.
        isInPlay: () => loop.isRunning.value && live.seat.value !== undefined && !score.value.last,
        send: (input, at) => live.send(input, at),
        command(command) {
          if (command === "pause") onPause();
          if (command === "target") live.nextTargeting();
        },
        escape: onPause,
        interrupt: () => onInterrupt?.(),
        boardChanges: jumps,
      },
      life.signal,
    );
    return () => life.abort();
  }, [live]);
}
