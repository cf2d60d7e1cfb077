import type { ComponentChildren } from "preact";
import type { GameAdapter } from "./adapter";
import { BoardGrid } from "./BoardGrid";
import "./match-preview.css";
import { Seat } from "./Seat";
import { useWatchedMatch } from "./useWatchedMatch";

/** A live match's boards, side by side. */
export function MatchPreview({
  adapter,
  id,
}: {
  adapter: GameAdapter;
  id: string;
}): ComponentChildren {
  const { game, live } = useWatchedMatch(adapter, id);
  if (!live) return null;
  const { view } = live;
  const contestants = view.boardViews.map((_, seat) => ({
    name: "",
    team: game?.players[seat]?.team,
  }));
  const seats = contestants.map((_, seat) => (
    <Seat key={seat} {...{ view, seat, contestants }} firstTo={game?.first_to} />
  ));
  return view.miniatures ? <BoardGrid boards={seats.length}>{seats}</BoardGrid> : seats;
}
