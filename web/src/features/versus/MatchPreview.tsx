import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isPaused } from "#lib/site/arcade";
import { usePreview } from "#lib/socket/usePreview";
import type { GameAdapter } from "./adapter";
import { LiveMatch } from "./liveMatch";
import "./match-preview.css";
import { Seat } from "./Seat";

/** With no main seat, no board is heard. */
const NO_SEAT = -1;

/** A live match's boards, side by side. */
export function MatchPreview({ adapter, id }: { adapter: GameAdapter; id: string }): VNode {
  const [live, setLive] = useState<LiveMatch>();
  const current = useRef<LiveMatch>(undefined);
  const game = usePreview(id, (bulletin) => {
    if (!current.current && bulletin.opening) {
      current.current = new LiveMatch(adapter, bulletin.opening.seats, () => {});
      current.current.view.mainSeat.value = NO_SEAT;
      current.current.view.loop.run();
      setLive(current.current);
    }
    current.current?.receive(bulletin);
  });
  const isRunning = game?.status === "playing" && !isPaused.value;
  useEffect(() => (isRunning ? live?.view.loop.run() : live?.view.loop.pause()), [live, isRunning]);
  useEffect(() => () => current.current?.dispose(), []);

  const firstTo = game && "game" in game ? game.first_to : undefined;
  return (
    <>
      {live?.view.boardViews.map((boardView, seat) => (
        <Seat
          key={seat}
          {...{ view: live.view, seat, boardView, firstTo }}
          contestant={{ name: "" }}
          pointerTarget={undefined}
          canChoose={false}
        />
      ))}
    </>
  );
}
