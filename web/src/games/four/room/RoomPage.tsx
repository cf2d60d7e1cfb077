import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ChatButton } from "#features/room/ChatButton";
import { Invitation } from "#features/room/Invitation";
import { Rematch } from "#features/room/Rematch";
import { RoomLoader } from "#features/room/RoomLoader";
import { Spectators } from "#features/room/Spectators";
import { useRoom } from "#features/room/useRoom";
import type { FourGame } from "#generated/types/protocol";
import { useTitle } from "#lib/browser/title";
import { ChatBox } from "#lib/chat/ChatBox";
import { showRoomNumber } from "#lib/listings/codes";
import { NameButton } from "#lib/names/NameButton";
import { lobbyPath } from "#lib/site/paths";
import { fourText } from "#lib/text/four";
import { LinkButton } from "#lib/ui/Button";
import { useChange } from "#lib/ui/useChange";
import { Board } from "../board/Board";
import { ReviewLink } from "../board/GameButtons";
import { GameLayout } from "../board/GameLayout";
import { Stepper } from "../board/Stepper";
import { viewBoard } from "../rules";
import { hasBothPlayers, otherSide, SIDES } from "../sides";
import { playResult, SOUNDS, soundPlayer } from "../sounds";
import { nameOf, reasonOf, resultOf } from "../wording";
import { Actions } from "./Actions";
import { PlayerSeat } from "./PlayerSeat";
import { Room } from "./room";
import "./room.css";
import { ChatDialog } from "#features/room/ChatDialog";
import { showNewRating } from "#lib/listings/listing";

function introOf(room: Room): string | undefined {
  const [game, mySide] = [room.game.value, room.mySide.value];
  if (!hasBothPlayers(game)) return undefined;
  if (!mySide)
    return SIDES.map((side) => `${nameOf(game, side)} is ${fourText.colours[side]}.`).join(" ");
  return `You are ${fourText.colours[mySide]}, against ${nameOf(game, otherSide(mySide))}.`;
}

function statusOf(room: Room): string {
  const game = room.game.value;
  if (game.status === "waiting") return "Waiting for an opponent";
  if (game.status === "finished") return resultOf(game, room.mySide.value);
  const { turn, outcome } = room.view.value;
  // A last move that is on its way to the server hands the turn to nobody.
  return room.isMyTurn.value || outcome ? "Your turn" : `${nameOf(game, turn)} to move`;
}

function detailOf(room: Room): string | undefined {
  const mySide = room.mySide.value;
  const mySeat = mySide && room.game.value.players[mySide];
  const rating = mySeat && showNewRating(mySeat);
  const lines = [room.notice ?? newsOf(room), rating && `Your rating: ${rating}`];
  return lines.filter(Boolean).join(" · ") || undefined;
}

function newsOf(room: Room): string {
  const [game, mySide] = [room.game.value, room.mySide.value];
  const offer = game.draw_offer ?? game.rematch_offer;
  if (!offer) return reasonOf(game);
  const what = game.draw_offer ? "a draw" : "a rematch";
  if (offer === mySide) return `You offered ${what}`;
  return `${mySide ? "Your opponent" : nameOf(game, offer)} offers ${what}`;
}

export function RoomPage({ id }: { id: string }): VNode {
  return (
    <RoomLoader code={id} lobby="four">
      {(game) => "moves" in game && <OnlineGame key={game.id} first={game} />}
    </RoomLoader>
  );
}

function OnlineGame({ first }: { first: FourGame }): VNode {
  const room = useRoom(() => new Room(first));
  const [game, mySide] = [room.game.value, room.mySide.value];
  /** How many moves are shown while stepping back through a finished game. */
  const [shown, setShown] = useState<number>();
  const status = statusOf(room);
  useTitle(status);

  useChange(game.status, () => {
    if (game.status === "playing") soundPlayer.play(SOUNDS.start);
    else playResult(mySide && game.result ? game.result : "draw", mySide);
  });

  const total = game.moves.length;
  const isOver = game.status === "finished";
  const canStep = isOver && total > 0;
  const stepTo = (count: number): void => setShown(Math.min(total, Math.max(0, count)));
  const spectators = room.presence.value?.value.spectators ?? 0;
  const { chat, chatHint } = room;
  const actions = (
    <>
      {isOver ? <WaysOn room={room} /> : <Actions room={room} />}
      {/* The stylesheet shows this only where there is no room for the chat itself. */}
      <ChatButton chat={chat} />
    </>
  );
  return (
    <GameLayout
      intro={introOf(room)}
      status={status}
      detail={detailOf(room)}
      settings={<NameButton />}
      heading={
        <>
          Room {showRoomNumber(game.room)}
          <Spectators count={spectators} />
        </>
      }
      seats={SIDES.map((side) => <PlayerSeat key={side} room={room} side={side} />)}
      board={
        <>
          <Board
            view={shown === undefined ? room.view.value : viewBoard(game.moves.slice(0, shown))}
            onPlay={room.isMyTurn.value ? (column) => room.play(column) : undefined}
            onArrow={canStep ? (step) => stepTo((shown ?? total) + step) : undefined}
            inert={isOver}
          />
          {game.status === "waiting" && <Invitation game={room.listing.value} />}
          {canStep && <Stepper shown={shown ?? total} total={total} onStep={stepTo} />}
        </>
      }
      actions={actions}
      again={isOver && <Rematch room={room} />}
    >
      <ChatBox chat={chat} hint={chatHint} />
      <ChatDialog chat={chat} hint={chatHint} alert={room.isMyTurn.value && "Your turn"} />
    </GameLayout>
  );
}

function WaysOn({ room }: { room: Room }): VNode | null {
  const { moves } = room.game.value;
  // On a phone, the answers to an offer need the whole row.
  if (room.rematchOffer === "received") return null;
  return (
    <>
      {moves !== "" && <ReviewLink moves={moves} />}
      <LinkButton href={lobbyPath("four")}>New game</LinkButton>
    </>
  );
}
