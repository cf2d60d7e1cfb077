import { Film } from "lucide-preact";
import type { VNode } from "preact";
import { NewMatchLink, RematchButtons } from "#features/room/RoomButtons";
import { resultDetailOf, resultOf } from "#features/room/result";
import { hasResult } from "#features/room/state";
import { ShareMatch } from "#features/versus/ShareMatch";
import { placeOf } from "#features/versus/Standings";
import { StatisticsButton } from "#features/versus/statistics/StatisticsButton";
import { fetchBytes } from "#lib/api/api";
import { labelOf } from "#lib/names/names";
import { ResultPanel } from "#lib/play/ResultPanel";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { matchReplayPath } from "#lib/site/paths";
import { versusRoomText } from "#lib/text/versusRoom";
import { LinkButton } from "#lib/ui/Button";
import { MatchSummary, standingsOf } from "./MatchSummary";
import type { VersusRoom } from "./room";

export function MatchResult({ room }: { room: VersusRoom }): VNode {
  const [game, state] = [room.game.value, room.state.value];
  const [ownSeat, score] = [state.me?.seat, room.match.value?.view.score.value];
  const view = room.match.value?.view;
  const title =
    (state.me?.outcome === "loss" && placeOf({ standings: standingsOf(game), score, ownSeat })) ||
    resultOf(state);
  const seat = String((ownSeat ?? 0) + 1);
  return (
    <ResultPanel
      isImmediate={!room.match.value}
      title={title}
      mood={state.me?.outcome}
      summary={hasResult(state) && <MatchSummary {...{ game, score, ownSeat }} />}
      detail={
        <p class="muted" role="status">
          {room.notice ?? resultDetailOf(state)}
        </p>
      }
      again={<RematchButtons room={room} />}
    >
      {game.has_replay && view && ownSeat !== undefined && (
        <ShareMatch {...{ view, title }} seat={ownSeat} path={matchReplayPath(game.id)} />
      )}
      {game.has_replay && (
        <StatisticsButton
          game={game.game}
          id={game.id}
          names={game.players.map(labelOf)}
          ownSeat={ownSeat}
          replay={() => fetchBytes("GET /versus/matches/{id}/replay", { path: { id: game.id } })}
        />
      )}
      {game.has_replay && (
        <LinkButton icon={Film} href={matchReplayPath(game.id)}>
          {versusRoomText.replay}
        </LinkButton>
      )}
      {game.has_replay && <ReviewButton game={game.game} query={{ match: game.id, seat }} />}
      <NewMatchLink room={room} label={versusRoomText.newMatch} />
    </ResultPanel>
  );
}
