import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Side } from "#generated/types/four";
import type { FourGame } from "#generated/types/protocol";
import { me } from "#shared/net/identity";
import { useTitle } from "#shared/title";
import { LinkButton } from "#shared/ui/Button";
import { CopyField } from "#shared/ui/CopyField";
import { MessagePage } from "#shared/ui/MessagePage";
import { Board } from "./Board";
import { Room } from "./room";
import { SIDES } from "./sides";
import { Seat, Table } from "./Table";

export function RoomPage({ id }: { id: string }): VNode {
  const room = useMemo(() => new Room(id.trim().toLowerCase()), [id]);
  useEffect(() => () => room.close(), [room]);
  const game = room.game.value;
  if (game) return <Game room={room} game={game} />;
  if (!room.isMissing.value) return <MessagePage title="Opening the room" text="One moment." />;
  return (
    <MessagePage title="No such room" text="Check the link, or open a room of your own.">
      <LinkButton tone="primary" href="/four">
        Go to the lobby
      </LinkButton>
    </MessagePage>
  );
}

function statusOf(game: FourGame, turn: Side, mySide: Side | undefined): string {
  if (game.status === "waiting") return "Waiting for an opponent";
  if (game.result === "draw") return "A tie";
  if (game.result)
    return game.result === mySide ? "You win" : `${game.players[game.result]?.name} wins`;
  return turn === mySide ? "Your turn" : `${game.players[turn]?.name} to move`;
}

function Game({ room, game }: { room: Room; game: FourGame }): VNode {
  const [view, mySide] = [room.view.value, room.mySide.value];
  const isPlaying = game.status === "playing";
  const status = statusOf(game, view.turn, mySide);
  const canJoin = game.status === "waiting" && me.value !== undefined && !mySide;
  useTitle(status);
  useEffect(() => {
    if (canJoin) void room.join();
  }, [room, canJoin]);

  const onPlay = isPlaying && view.turn === mySide ? (to: number) => room.play(to) : undefined;
  return (
    <Table
      heading="Four in a Row"
      status={status}
      detail={room.socket.link.value === "lost" ? "Reconnecting…" : room.refusal.value}
      board={<Board view={view} onPlay={onPlay} />}
      seats={SIDES.map((side) => (
        <Seat
          key={side}
          side={side}
          name={game.players[side]?.name ?? "Empty seat"}
          note={side === mySide ? "You" : `Moves ${side}`}
          toMove={isPlaying && view.turn === side}
        />
      ))}
    >
      {game.status === "waiting" && <CopyField label="Link to this room" text={location.href} />}
      {game.status === "finished" && (
        <LinkButton tone="primary" href="/four">
          Play again
        </LinkButton>
      )}
    </Table>
  );
}
