import { History, Lightbulb } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardView, Side } from "#generated/types/four";
import type { Level } from "#generated/types/solver";
import { queryValue } from "#lib/address/query";
import { randomSeed } from "#lib/random/random";
import { fourText } from "#lib/text/four";
import { studyText } from "#lib/text/fourStudy";
import { Button } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { PlayAgain } from "#lib/ui/Result";
import { Board } from "../board/Board";
import { FourLesson } from "../board/FourLesson";
import { NewGameButton, ReviewLink, UndoButton } from "../board/GameButtons";
import { Seat } from "../board/GameLayout";
import { ShareGame } from "../board/ShareGame";
import { readPosition } from "../notation";
import { replaceAddress } from "../paths";
import { faultIn, movesOf, viewBoard, viewOrEmpty } from "../rules";
import { SIDES } from "../sides";
import { useAnswer, useVerdicts } from "../solver/hooks";
import { playResult } from "../sounds";
import {
  LEVELS,
  newGame,
  playFrom,
  recordLevelPlayed,
  returnToEarlierGame,
  saved,
} from "./computerGame";
import { StudyLayout } from "./StudyLayout";

const text = studyText.computer;

/** Time for the last token to land. An answer any sooner feels like being interrupted. */
const PAUSE_MS = 550;

/** A link can name a position to play from, as the side to move. Returns what is wrong with it. */
function startFromLink(): string | undefined {
  const linked = queryValue("moves");
  if (linked === undefined) return undefined;
  replaceAddress("computer");
  const { moves, fault: misread, link } = readPosition(linked);
  if (link) return text.linkHasNoMoves;
  const fault = misread ?? faultIn(moves);
  if (fault) return text.badLink(fault);
  if (viewBoard(moves).outcome) return text.linkIsOver;
  playFrom(moves);
  return undefined;
}

function statusOf({ outcome, turn }: BoardView, side: Side): string {
  if (outcome === "draw") return fourText.draw;
  if (outcome) return outcome === side ? text.youWin : text.computerWins;
  return turn === side ? fourText.yourTurn : text.thinking;
}

/** A game against the computer, kept in the browser. `notice` goes above the controls. */
export function ComputerPage({ notice }: { notice?: ComponentChildren }): VNode {
  const [linkFault, setLinkFault] = useState(() => {
    // Someone who has come to pass the time wants a game, and not the end of their last one.
    if (notice && viewOrEmpty(saved.value.moves).outcome) newGame();
    return startFromLink();
  });
  const { level, side, hints, given, weakest, setAside } = saved.value;
  const view = useMemo(() => viewOrEmpty(saved.value.moves), [saved.value.moves]);
  const moves = movesOf(view);
  const isMyTurn = !view.outcome && view.turn === side;
  const verdicts = useVerdicts(hints && isMyTurn ? view : undefined);
  const myLastMove = view.tokens.findLastIndex((token) => token.side === side);

  function play(column: number): void {
    setLinkFault(undefined);
    saved.update({ moves: moves + column });
    playResult(viewBoard(moves + column).outcome, side);
  }
  useReply(view.outcome || isMyTurn ? undefined : moves, level, (column) => {
    recordLevelPlayed();
    play(column);
  });
  const opponent = (view.outcome && weakest) || level;

  const nameOf = (seat: Side): string => (seat === side ? text.you : text.levels[opponent].name);
  const actions = (
    <>
      <UndoButton
        disabled={myLastMove < given}
        onClick={() => saved.update({ moves: moves.slice(0, myLastMove) })}
      />
      {/* Leaving for a review would give up the place in the queue. */}
      {view.outcome && !notice ? (
        <ReviewLink moves={moves} />
      ) : (
        <Button
          icon={Lightbulb}
          aria-pressed={hints}
          onClick={() => saved.update({ hints: !hints })}
        >
          {text.hints}
        </Button>
      )}
      {view.outcome ? (
        <ShareGame
          view={view}
          result={statusOf(view, side)}
          names={[nameOf("first"), nameOf("second")]}
        />
      ) : (
        <NewGameButton disabled={moves === ""} onClick={newGame} />
      )}
    </>
  );
  return (
    <StudyLayout
      heading={text.title}
      intro={text.intro(side)}
      status={statusOf(view, side)}
      detail={linkFault}
      board={
        <>
          <Board
            view={view}
            onPlay={isMyTurn ? play : undefined}
            verdicts={hints && isMyTurn ? verdicts : undefined}
            inert={view.outcome !== null}
          />
          <FourLesson view={view} side={side} />
        </>
      }
      mood={view.outcome === "draw" ? "draw" : view.outcome === side ? "win" : "loss"}
      seats={SIDES.map((seat) => (
        <Seat
          key={seat}
          side={seat}
          name={nameOf(seat)}
          note={seat === side ? text.seatNotes[side] : text.computer}
          toMove={!view.outcome && view.turn === seat}
        />
      ))}
      actions={actions}
      again={view.outcome !== null && <PlayAgain onClick={newGame} />}
    >
      {notice}
      {setAside.length > 0 && (
        <div class="row four-actions">
          {/* The second click of a double click would swap the games back. */}
          <Button icon={History} onClick={({ detail }) => detail < 2 && returnToEarlierGame()}>
            {text.earlierGame}
          </Button>
        </div>
      )}
      <Choice
        label={text.levels[level].caption}
        captioned
        options={LEVELS.map((level) => [level, text.levels[level].name])}
        value={level}
        onChange={(level) => {
          if (view.outcome) newGame();
          saved.update({ level });
        }}
      />
      <Choice
        label={text.whoMovesFirst}
        options={SIDES.map((side) => [side, text.sides[side]])}
        value={side}
        onChange={(side) => {
          // Once the player has moved, the sides are swapped and the game goes on.
          if (myLastMove < 0 || view.outcome) newGame();
          saved.update({ side });
        }}
      />
    </StudyLayout>
  );
}

/** Has the computer move, whenever there are `moves` for it to answer. */
function useReply(moves: string | undefined, level: Level, play: (column: number) => void): void {
  const turn = useMemo(() => ({ seed: randomSeed(), since: performance.now() }), [moves]);
  const reply = useAnswer(
    "chooseMove",
    moves === undefined ? undefined : [moves, level, turn.seed],
  );
  useEffect(() => {
    if (reply === undefined) return;
    const timer = setTimeout(() => play(reply), turn.since + PAUSE_MS - performance.now());
    return () => clearTimeout(timer);
  }, [reply, turn]);
}
