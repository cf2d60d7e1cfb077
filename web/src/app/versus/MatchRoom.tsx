import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ForfeitDialog } from "#features/room/ForfeitDialog";
import { ChatButton, ChatDialog } from "#features/room/RoomChat";
import { resultOf } from "#features/room/result";
import { AWAY_SHOWN_AFTER_MS } from "#features/room/room";
import { Spectators } from "#features/room/Spectators";
import { permits, tournamentOf } from "#features/room/state";
import { useRoom } from "#features/room/useRoom";
import type { GameAdapter } from "#features/versus/adapter";
import type { Contestant } from "#features/versus/contestant";
import { useControls } from "#features/versus/controls";
import { MatchScreen } from "#features/versus/MatchScreen";
import type { OnlineMatch } from "#features/versus/onlineMatch";
import type { VersusMatch } from "#generated/types/protocol";
import { useTitle } from "#lib/browser/title";
import { ratingOf } from "#lib/listings/listing";
import { showHandicap } from "#lib/matchRules/rules";
import { labelOf } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { homeOf } from "#lib/site/paths";
import { socket } from "#lib/socket/socket";
import { problemText } from "#lib/text/problems";
import { versusRoomText as text } from "#lib/text/versusRoom";
import { Screen } from "#lib/ui/Screen";
import { useNow } from "#lib/ui/useNow";
import { MatchResult } from "./MatchResult";
import { VersusRoom } from "./room";
import { WaitingRoom } from "./WaitingRoom";

const CORRECTION_SHOWN_MS = 2_500;

export function MatchRoom({ adapter, first }: { adapter: GameAdapter; first: VersusMatch }): VNode {
  const room = useRoom(() => new VersusRoom(adapter, first));
  const [{ status, me }, match] = [room.state.value, room.match.value];
  const isPlaying = status === "playing" && me !== undefined;
  const screen = match ? <LiveScreen room={room} match={match} /> : <ResultScreen room={room} />;
  return (
    <div data-game={adapter.game}>
      {status === "waiting" ? <WaitingRoom room={room} /> : screen}
      <ChatDialog room={room} alert={isPlaying && text.yourMatchIsOn} />
    </div>
  );
}

/** For someone who arrives after the end, and so has no boards. */
function ResultScreen({ room }: { room: VersusRoom }): VNode {
  const { adapter } = room;
  useTitle(resultOf(room.state.value));
  return (
    <Screen
      game={adapter.game}
      back={tournamentOf(room.state.value) ?? homeOf(adapter.game)}
      tools={<ChatButton tone="quiet" room={room} />}
      settings={(close) => <adapter.Settings onClose={close} />}
    >
      <MatchResult room={room} />
    </Screen>
  );
}

function statusOf(room: VersusRoom, match: OnlineMatch, now: number): string | undefined {
  if (room.game.value.status === "finished") return text.matchOver;
  const problem = socket.connectionProblem.value;
  if (problem) return problem === problemText.restarting ? text.restarting : text.reconnecting;
  if (match.view.round.value === 0) return text.waitingForPlayers;
  if (room.state.value.me?.seat !== match.live.seat.value) return text.inAnotherTab;
  const { me, tournament } = room.state.value;
  if (me && tournament && match.view.round.value === 1 && !match.live.hasMoved.value)
    return text.moveOrLose;
  const correction = match.live.correction.value;
  if (!correction || now - correction.at >= CORRECTION_SHOWN_MS) return undefined;
  return correction.cause === "late" ? text.playedOn : text.boardCorrected;
}

function contestantsOf(room: VersusRoom, now: number): Contestant[] {
  const { players, status } = room.game.value;
  const presence = room.presence.value?.value;
  const limit = presence && "return_within_ms" in presence ? presence.return_within_ms : 0;
  return players.map((player, seat) => {
    const away = status === "playing" ? room.awayMs(seat, now) : 0;
    const secondsLeft = Math.max(0, Math.ceil((limit - away) / 1000));
    const absence = away > AWAY_SHOWN_AFTER_MS ? text.awayFor(secondsLeft) : undefined;
    return {
      name: labelOf(player),
      note: ratingOf(player) ?? showHandicap(player.handicap),
      team: player.team,
      notice: player.left ? text.left : absence,
    };
  });
}

function LiveScreen({ room, match }: { room: VersusRoom; match: OnlineMatch }): VNode {
  const [isLeaving, setLeaving] = useState(false);
  const [game, state] = [room.game.value, room.state.value];
  const isOver = game.status === "finished";
  const canForfeit = permits(state, "forfeit");
  const now = useNow(!isOver && 500);
  const spectators = room.presence.value?.value.spectators ?? 0;
  const title = canForfeit ? text.yourMatchIsOn : text.matchOf(titleOf(game.game));
  useTitle(isOver ? resultOf(state) : title);
  useControls(match.live, { onPause: () => setLeaving((wasLeaving) => !wasLeaving) });
  return (
    <MatchScreen
      view={match.view}
      live={match.live}
      contestants={contestantsOf(room, now)}
      firstTo={game.first_to}
      status={statusOf(room, match, now)}
      beside={spectators > 0 && <Spectators count={spectators} />}
      back={canForfeit ? { label: text.forfeit, to: () => setLeaving(true) } : tournamentOf(state)}
      tools={<ChatButton tone="quiet" room={room} />}
    >
      {isOver && <MatchResult room={room} />}
      {isLeaving && (
        <ForfeitDialog
          room={room}
          rated={game.rated && match.view.round.value > 0}
          onClose={() => setLeaving(false)}
        />
      )}
    </MatchScreen>
  );
}
