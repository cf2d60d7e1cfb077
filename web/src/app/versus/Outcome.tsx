import { Film } from "lucide-preact";
import type { VNode } from "preact";
import { Rematch } from "#features/room/Rematch";
import { BLINK_MS } from "#features/room/room";
import { Standings } from "#features/versus/Standings";
import type { VersusMatch } from "#generated/types/protocol";
import type { VersusEnding } from "#generated/types/versus";
import { namesOf, showNewRating } from "#lib/listings/listing";
import { labelOf, mention } from "#lib/names/names";
import { ResultPanel } from "#lib/play/ResultPanel";
import { lobbyPath, matchReplayPath } from "#lib/site/paths";
import { LinkButton } from "#lib/ui/Button";
import { useNow } from "#lib/ui/useNow";
import type { VersusRoom } from "./room";

export function resultOf(
  { players, winner, has_replay, ending }: VersusMatch,
  mySeat?: number,
): string {
  if (!has_replay) return ending === "void" ? "No result" : "Called off";
  if (winner === null) return mySeat !== undefined && players[mySeat]?.left ? "You lose" : "A draw";
  if (mySeat === undefined) return `${mention(players[winner])} wins`;
  return winner === mySeat ? "You win" : "You lose";
}

function reasonOf({ players, ending }: VersusMatch): string {
  const leavers = namesOf(players.filter(({ left }) => left));
  const [leaver] = leavers;
  if (leavers.length > 1 && (ending === "forfeit" || ending === "abandoned"))
    return `${leavers.join(", ")} left`;
  const reasons: Record<VersusEnding, string> = {
    played_out: "",
    forfeit: `${leaver} forfeited`,
    abandoned: `${leaver} dropped, and did not come back in time`,
    aborted: "It ended before the first round",
    expired: "Nobody came back to the room",
    void: "The match was cut off, so it counts for nobody",
  };
  return ending ? reasons[ending] : "";
}

function offerOf({ players, rematch_offer }: VersusMatch, mySeat?: number): string | undefined {
  if (rematch_offer === null) return undefined;
  if (rematch_offer === mySeat) return "You offered a rematch";
  return `${mention(players[rematch_offer])} offers a rematch`;
}

/** Whether all the other people have gone, with no bot to play instead. */
function isDeserted(room: VersusRoom, now: number): boolean {
  const mySeat = room.mySeat.value;
  const isGone = (seat: number): boolean => (room.awayMs(seat, now) ?? 0) > BLINK_MS;
  return (
    mySeat !== undefined &&
    room.game.value.players.every((_, seat) => seat === mySeat || isGone(seat))
  );
}

/** How a match came out, and the ways on from it. */
export function Outcome({ room }: { room: VersusRoom }): VNode {
  const [game, mySeat] = [room.game.value, room.mySeat.value];
  const isAlone = isDeserted(room, useNow(1_000)) && !game.next_game;
  const standings = game.players.map((player, seat) => ({
    name: labelOf(player),
    wins: player.wins,
    isWinner: seat === game.winner,
    hasLeft: player.left !== null,
    note: showNewRating(player),
  }));
  const news = isAlone
    ? reasonOf(game) || "Nobody else is here now"
    : (offerOf(game, mySeat) ?? reasonOf(game));
  return (
    <ResultPanel
      isImmediate={!room.match.value}
      title={resultOf(game, mySeat)}
      summary={game.has_replay && <Standings standings={standings} />}
      detail={
        <p class="muted" role="status">
          {room.notice ?? news}
        </p>
      }
      again={!isAlone && <Rematch room={room} />}
    >
      {game.has_replay && (
        <LinkButton icon={Film} href={matchReplayPath(game.id)}>
          Replay
        </LinkButton>
      )}
      <LinkButton tone={isAlone ? "primary" : "plain"} href={lobbyPath(game.game)}>
        New match
      </LinkButton>
    </ResultPanel>
  );
}
