import { Film } from "lucide-preact";
import type { VNode } from "preact";
import { NewMatchLink, RematchButtons } from "#features/room/RoomButtons";
import { resultDetailOf, resultOf } from "#features/room/result";
import { hasResult } from "#features/room/state";
import { Standings } from "#features/versus/Standings";
import { showNewRating } from "#lib/listings/listing";
import { labelOf } from "#lib/names/names";
import { ResultPanel } from "#lib/play/ResultPanel";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { matchReplayPath } from "#lib/site/paths";
import { versusRoomText } from "#lib/text/versusRoom";
import { LinkButton } from "#lib/ui/Button";
import type { VersusRoom } from "./room";

export function MatchResult({ room }: { room: VersusRoom }): VNode {
  const [game, state] = [room.game.value, room.state.value];
  const standings = game.players.map((player, seat) => ({
    name: labelOf(player),
    wins: player.wins,
    isWinner: game.outcomes[seat] === "win",
    hasLeft: player.left !== null,
    note: showNewRating(player),
  }));
  const seat = String((state.me?.seat ?? 0) + 1);
  return (
    <ResultPanel
      isImmediate={!room.match.value}
      title={resultOf(state)}
      summary={hasResult(state) && <Standings standings={standings} />}
      detail={
        <p class="muted" role="status">
          {room.notice ?? resultDetailOf(state)}
        </p>
      }
      again={<RematchButtons room={room} />}
    >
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
