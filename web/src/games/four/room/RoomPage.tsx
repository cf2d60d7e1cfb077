import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Invitation } from "#features/room/Invitation";
import { NewMatchLink, RematchButtons } from "#features/room/RoomButtons";
import { ChatButton, ChatDialog, RoomChat } from "#features/room/RoomChat";
import { RoomLoader } from "#features/room/RoomLoader";
import { resultDetailOf, resultOf } from "#features/room/result";
import { Spectators } from "#features/room/Spectators";
import { permits, tournamentOf } from "#features/room/state";
import { useRoom } from "#features/room/useRoom";
import type { FourGame } from "#generated/types/protocol";
import { announce } from "#lib/browser/announce";
import { useTitle } from "#lib/browser/title";
import { showRoomNumber } from "#lib/listings/codes";
import { showNewRating } from "#lib/listings/listing";
import { NameButton } from "#lib/names/NameButton";
import { elapsedSince } from "#lib/site/arcade";
import { facts } from "#lib/text/format";
import { fourText } from "#lib/text/four";
import { listingText } from "#lib/text/listings";
import { roomText } from "#lib/text/room";
import { useChange } from "#lib/ui/useChange";
import { useNow } from "#lib/ui/useNow";
import { Board } from "../board/Board";
import { FourLesson } from "../board/FourLesson";
import { ReviewLink } from "../board/GameButtons";
import { GameLayout } from "../board/GameLayout";
import { ShareGame } from "../board/ShareGame";
import { Stepper } from "../board/Stepper";
import { viewBoard } from "../rules";
import { otherSide, SIDES } from "../sides";
import { playResult, SOUNDS, soundPlayer } from "../sounds";
import { Actions } from "./Actions";
import { PlayerSeat } from "./PlayerSeat";
import { FourRoom } from "./room";
import "./room.css";

const text = fourText.online;

function introOf(room: FourRoom): string | undefined {
  const mySide = room.mySide.value;
  if (room.state.value.freeSeats > 0) return undefined;
  if (mySide) return text.youPlayAs(mySide, room.nameOf(otherSide(mySide)));
  return SIDES.map((side) => text.playsAs(room.nameOf(side), side)).join(" ");
}

function statusOf(room: FourRoom): string {
  const state = room.state.value;
  if (state.status === "waiting") return text.waiting;
  if (state.status === "finished") return resultOf(state);
  const { turn, outcome } = room.view.value;
  // A last move that is on its way to the server hands the turn to nobody.
  return room.isMyTurn.value || outcome ? fourText.yourTurn : fourText.toMove(room.nameOf(turn));
}

function drawNewsOf(room: FourRoom): string | undefined {
  const [{ draw_offer, seq }, mySide] = [room.game.value, room.mySide.value];
  if (!draw_offer) return room.drawDeclinedAt.value === seq ? text.drawDeclined : undefined;
  if (draw_offer === mySide) return text.youOfferedDraw;
  return mySide ? text.opponentOffersDraw : text.offersDraw(room.nameOf(draw_offer));
}

function detailOf(room: FourRoom): string {
  const state = room.state.value;
  const news = state.status === "finished" ? resultDetailOf(state) : drawNewsOf(room);
  const rating = state.me && showNewRating(state.me);
  return facts(room.notice ?? news, rating && text.yourRating(rating));
}

/** The time left for a first move, where that is limited. It is spoken once a turn, and not every second. */
function FirstMoveCountdown({ room, limitMs }: { room: FourRoom; limitMs: number }): VNode {
  const seconds = Math.max(
    0,
    Math.ceil((limitMs - elapsedSince(room.latest.value.at, useNow(250))) / 1000),
  );
  const isMyTurn = room.isMyTurn.value;
  const [own, others] = room.state.value.tournament
    ? [text.moveOrLose, text.lostIn]
    : [text.moveWithin, text.calledOffIn];
  const words = (isMyTurn ? own : others)(seconds);
  useEffect(() => announce(words), [isMyTurn]);
  return (
    <span class="muted" role="timer">
      {words}
    </span>
  );
}

export function RoomPage({ id }: { id: string }): VNode {
  return (
    <RoomLoader code={id} lobby="four">
      {(game) => "moves" in game && <OnlineGame key={game.id} first={game} />}
    </RoomLoader>
  );
}

function OnlineGame({ first }: { first: FourGame }): VNode {
  const room = useRoom(() => new FourRoom(first));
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
  const actions = (
    <>
      {isOver ? <ResultLinks room={room} /> : <Actions room={room} />}
      {/* The stylesheet shows this only where there is no room for the chat itself. */}
      <ChatButton room={room} />
    </>
  );
  return (
    <GameLayout
      back={tournamentOf(room.state.value)}
      intro={introOf(room)}
      status={status}
      detail={detailOf(room)}
      countdown={
        game.first_move_ms !== null && (
          <FirstMoveCountdown room={room} limitMs={game.first_move_ms} />
        )
      }
      settings={<NameButton />}
      heading={
        <>
          {room.state.value.tournament
            ? roomText.inTournament
            : listingText.room(showRoomNumber(game.room))}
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
          {mySide && game.status !== "waiting" && (!isOver || room.view.value.outcome) && (
            <FourLesson view={room.view.value} side={mySide} />
          )}
          {game.status === "waiting" && <Invitation game={room.state.value} />}
          {canStep && <Stepper shown={shown ?? total} total={total} onStep={stepTo} />}
        </>
      }
      actions={actions}
      mood={room.state.value.me?.outcome}
      again={isOver && <RematchButtons room={room} />}
    >
      <RoomChat room={room} />
      <ChatDialog room={room} alert={room.isMyTurn.value && fourText.yourTurn} />
    </GameLayout>
  );
}

function ResultLinks({ room }: { room: FourRoom }): VNode | null {
  const { moves } = room.game.value;
  // On a phone, the answers to an offer need the whole row.
  if (permits(room.state.value, "accept_rematch")) return null;
  return (
    <>
      {moves.length > 1 && <ReviewLink moves={moves} />}
      {moves.length > 1 && room.mySide.value && (
        <ShareGame
          view={room.view.value}
          result={resultOf(room.state.value)}
          names={[room.nameOf("first"), room.nameOf("second")]}
        />
      )}
      <NewMatchLink room={room} label={fourText.newGame} />
    </>
  );
}
