import { Wifi, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { AWAY_SHOWN_AFTER_MS } from "#features/room/room";
import type { Side } from "#generated/types/four";
import { announce } from "#lib/browser/announce";
import { ratingOf, showChange } from "#lib/listings/listing";
import { labelOf } from "#lib/names/names";
import { elapsedSince } from "#lib/site/arcade";
import { socket } from "#lib/socket/socket";
import { formatTime } from "#lib/text/format";
import { fourText } from "#lib/text/four";
import { roomText } from "#lib/text/room";
import { useChange } from "#lib/ui/useChange";
import { useNow } from "#lib/ui/useNow";
import { Seat } from "../board/GameLayout";
import { SIDES } from "../sides";
import type { FourRoom } from "./room";

const text = fourText.online;

const LOW_TIME_MS = 10_000;
/** Hearing the board takes longer than seeing it, so the first spoken warning comes sooner. */
const WARNINGS_MS = [LOW_TIME_MS, 30_000];

interface Props {
  readonly room: FourRoom;
  readonly side: Side;
}

/** A side's `awayMs`, which draws the component again as it grows. */
export function useAway(room: FourRoom, side: Side): number {
  const away = room.awayMs(SIDES.indexOf(side), performance.now());
  useNow(away > 0 && 500);
  return away;
}

export function PlayerSeat({ room, side }: Props): VNode {
  const game = room.game.value;
  const player = game.players[side];
  const { first, second, draws } = game.series;
  const points = `${game.series[side] + Math.floor(draws / 2)}${draws % 2 ? "½" : ""}`;
  const note = player && (
    <>
      <Connection room={room} side={side} />
      {side === room.mySide.value && <span>{roomText.you}</span>}
      {player.rating !== null && <span title={text.rating}>{ratingOf(player)}</span>}
      {player.rating_change !== null && (
        <b title={text.ratingChange}>{showChange(player.rating_change)}</b>
      )}
    </>
  );
  return (
    <Seat
      side={side}
      name={player ? labelOf(player) : text.emptySeat}
      note={note}
      score={first + second + draws > 0 ? points.replace(/^0½/, "½") : undefined}
      toMove={game.status === "playing" && room.view.value.turn === side}
    >
      <Clock room={room} side={side} />
    </Seat>
  );
}

function Connection({ room, side }: Props): VNode | null {
  const away = useAway(room, side);
  const isMine = side === room.mySide.value;
  const hasLeft = away > AWAY_SHOWN_AFTER_MS;
  useChange(hasLeft, () => {
    if (isMine || socket.link.value !== "open") return;
    announce((hasLeft ? text.hasLeft : text.isBack)(room.nameOf(side)));
  });
  // With no connection of its own, this page cannot tell about anyone else's.
  if (socket.link.value === "lost" && !isMine) return null;
  const isAway = socket.link.value === "lost" || hasLeft;
  const isIconOnly = isMine || room.game.value.rated;
  const [Icon, label] = isAway ? [WifiOff, roomText.away] : [Wifi, text.online];
  return (
    <span class="connection" title={label} data-away={isAway}>
      <Icon size={14} aria-hidden="true" />
      <span class={isIconOnly ? "unseen" : undefined}>{label}</span>
    </span>
  );
}

function Clock({ room, side }: Props): VNode | null {
  const { value: game, at } = room.latest.value;
  const isRunning = game.clocks?.running === side;
  // With the connection lost, the server may be down and its clocks stopped.
  const isUncertain = isRunning && socket.link.value === "lost";
  const now = useNow(isRunning && !isUncertain && 100);
  const left = (game.clocks?.[`${side}_ms`] ?? Infinity) - (isRunning ? elapsedSince(at, now) : 0);
  // Once on each turn that is short of time, and again if it gets shorter.
  const warning = isRunning && side === room.mySide.value && WARNINGS_MS.find((ms) => left < ms);
  useChange(warning, () => warning && announce(text.secondsLeft(Math.ceil(left / 1000))));
  if (!game.clocks) return null;
  return (
    <span class="clock" role="timer" data-running={isRunning} data-low={left < LOW_TIME_MS}>
      {formatTime(left, left < LOW_TIME_MS ? 1 : 0)}
      {isUncertain && "?"}
    </span>
  );
}
