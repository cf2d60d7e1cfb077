import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ChatButton } from "#features/room/ChatButton";
import { ChatDialog } from "#features/room/ChatDialog";
import { ForfeitDialog } from "#features/room/ForfeitDialog";
import { BLINK_MS } from "#features/room/room";
import { Spectators } from "#features/room/Spectators";
import { useRoom } from "#features/room/useRoom";
import type { GameAdapter } from "#features/versus/adapter";
import { useControls } from "#features/versus/controls";
import { MatchScreen } from "#features/versus/MatchScreen";
import type { OnlineMatch } from "#features/versus/onlineMatch";
import type { Contestant } from "#features/versus/Seat";
import type { VersusMatch } from "#generated/types/protocol";
import type { Cause } from "#generated/types/versus";
import { useTitle } from "#lib/browser/title";
import { ratingOf } from "#lib/listings/listing";
import { labelOf } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { homeOf } from "#lib/site/paths";
import { socket } from "#lib/socket/socket";
import { problemText } from "#lib/text/problems";
import { Screen } from "#lib/ui/Screen";
import { useNow } from "#lib/ui/useNow";
import { Outcome, resultOf } from "./Outcome";
import { VersusRoom } from "./room";
import { WaitingRoom } from "./WaitingRoom";

const CORRECTION_SHOWN_MS = 2_500;

export function MatchRoom({ adapter, first }: { adapter: GameAdapter; first: VersusMatch }): VNode {
  const room = useRoom(() => new VersusRoom(adapter, first));
  const [{ status }, match] = [room.game.value, room.match.value];
  const isPlaying = status === "playing" && room.mySeat.value !== undefined;
  const screen = match ? <Arena room={room} match={match} /> : <Aftermath room={room} />;
  return (
    <div data-game={adapter.game}>
      {status === "waiting" ? <WaitingRoom room={room} /> : screen}
      <ChatDialog chat={room.chat} hint={room.chatHint} alert={isPlaying && "Your match is on"} />
    </div>
  );
}

/** For someone who comes when it is all over. */
function Aftermath({ room }: { room: VersusRoom }): VNode {
  const { adapter, chat } = room;

  useTitle(resultOf(room.game.value, room.mySeat.value));
  return (
    <Screen
      game={adapter.game}
      back={homeOf(adapter.game)}
      tools={<ChatButton tone="quiet" chat={chat} />}
      settings={(close) => <adapter.Settings onClose={close} />}
    >
      <Outcome room={room} />
    </Screen>
  );
}

function correctionOf(cause: Cause): string {
  return cause === "late" ? "Played on without you" : "Board put right";
}

function statusOf(room: VersusRoom, match: OnlineMatch, now: number): string | undefined {
  if (room.game.value.status === "finished") return "Match over";
  const trouble = socket.trouble.value;
  if (trouble) return trouble === problemText.restarting ? "Arcade restarting…" : "Reconnecting…";
  if (match.view.round.value === 0) return "Waiting for players";
  if (room.mySeat.value !== match.live.seat.value) return "Playing in another tab";
  const correction = match.live.correction.value;
  return correction && now - correction.at < CORRECTION_SHOWN_MS
    ? correctionOf(correction.cause)
    : undefined;
}

function contestantsOf(room: VersusRoom, now: number): Contestant[] {
  const { players, status } = room.game.value;
  const limit = room.presence.value?.value.return_within_ms ?? 0;
  return players.map((player, seat) => {
    const away = status === "playing" ? (room.awayMs(seat, now) ?? 0) : 0;
    const absence =
      away > BLINK_MS ? `Away ${Math.max(0, Math.ceil((limit - away) / 1000))}` : undefined;
    return {
      name: labelOf(player),
      note: ratingOf(player),
      notice: player.left ? "Left" : absence,
    };
  });
}

function Arena({ room, match }: { room: VersusRoom; match: OnlineMatch }): VNode {
  const [isLeaving, setLeaving] = useState(false);
  const [game, mySeat] = [room.game.value, room.mySeat.value];
  const isOver = game.status === "finished";
  const canForfeit = !isOver && mySeat !== undefined && !game.players[mySeat]?.left;
  const now = useNow(!isOver && 500);
  const spectators = room.presence.value?.value.spectators ?? 0;
  const title = canForfeit ? "Your match is on" : `${titleOf(game.game)} match`;
  useTitle(isOver ? resultOf(game, mySeat) : title);
  useControls(match.live, { onPause: () => setLeaving((wasLeaving) => !wasLeaving) });
  return (
    <MatchScreen
      view={match.view}
      live={match.live}
      contestants={contestantsOf(room, now)}
      firstTo={game.first_to}
      status={statusOf(room, match, now)}
      beside={spectators > 0 && <Spectators count={spectators} />}
      back={canForfeit ? { label: "Forfeit", to: () => setLeaving(true) } : undefined}
      tools={<ChatButton tone="quiet" chat={room.chat} />}
    >
      {isOver && <Outcome room={room} />}
      {isLeaving && canForfeit && (
        <ForfeitDialog
          rated={game.rated && match.view.round.value > 0}
          problem={room.refusal.value}
          onForfeit={() => room.act({ action: "forfeit" })}
          onClose={() => setLeaving(false)}
        />
      )}
    </MatchScreen>
  );
}
