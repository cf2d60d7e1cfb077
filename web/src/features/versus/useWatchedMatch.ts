import { useEffect, useRef, useState } from "preact/hooks";
import type { VersusMatch } from "#generated/types/protocol";
import { isPaused } from "#lib/site/arcade";
import { usePreview } from "#lib/socket/usePreview";
import type { GameAdapter } from "./adapter";
import { LiveMatch } from "./liveMatch";
import { NO_SEAT } from "./matchView";

/** Follows a match without being at it, so that a player's own board stays with their other tab. */
export function useWatchedMatch(
  adapter: GameAdapter,
  id: string,
): { game?: VersusMatch; live?: LiveMatch } {
  const [live, setLive] = useState<LiveMatch>();
  const current = useRef<LiveMatch>(undefined);
  const game = usePreview(id, (bulletin) => {
    if (!current.current && bulletin.opening) {
      current.current = new LiveMatch(adapter, bulletin.opening.seats);
      current.current.view.mainSeat.value = NO_SEAT;
      current.current.view.loop.run();
      setLive(current.current);
    }
    current.current?.receive(bulletin);
  });
  const isRunning = game?.status === "playing" && !isPaused.value;
  useEffect(() => (isRunning ? live?.view.loop.run() : live?.view.loop.pause()), [live, isRunning]);
  useEffect(() => () => current.current?.dispose(), []);
  return { game: game && "game" in game ? game : undefined, live };
}
