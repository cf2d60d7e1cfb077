import { History, Lightbulb } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardView, Side } from "#generated/types/four";
import type { Level } from "#generated/types/solver";
import { randomSeed } from "#lib/random/random";
import { Button } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { PlayAgain } from "#lib/ui/Result";
import { Board } from "../board/Board";
import { NewGameButton, ReviewLink, UndoButton } from "../board/GameButtons";
import { Seat } from "../board/GameLayout";
import { readPosition } from "../notation";
import { queryValue, replaceAddress } from "../paths";
import { faultIn, movesOf, viewBoard, viewOrEmpty } from "../rules";
import { COLOUR_NAMES, SIDES } from "../sides";
import { useAnswer, useVerdicts } from "../solver/hooks";
import { playResult } from "../sounds";
import {
  LEVEL_IDS,
  LEVELS,
  newGame,
  noteComputerMove,
  playFrom,
  returnToEarlierGame,
  saved,
} from "./computerGame";
import { StudyLayout } from "./StudyLayout";

/** Time for the last token to land. An answer any sooner feels like being interrupted. */
const PAUSE_MS = 550;

/** A link can name a position to play from, as the side to move. Returns what is wrong with it. */
function takeUpLink(): string | undefined {
  const linked = queryValue("moves");
  if (linked === undefined) return undefined;
  replaceAddress("computer");
  const { moves, fault: misread, link } = readPosition(linked);
  const fault =
    (link ? "it holds no moves" : misread) ??
    faultIn(moves) ??
    (viewBoard(moves).outcome ? "its game is over" : undefined);
  if (fault) return `That link cannot be played from: ${fault}.`;
  playFrom(moves);
  return undefined;
}

function statusOf({ outcome, turn }: BoardView, side: Side): string {
  if (outcome === "draw") return "A tie";
  if (outcome) return outcome === side ? "You win" : "The computer wins";
  return turn === side ? "Your turn" : "Thinking…";
}

/** A game against the computer, kept in the browser. `notice` goes above the controls. */
export function ComputerPage({ notice }: { notice?: ComponentChildren }): VNode {
  const [linkFault, setLinkFault] = useState(() => {
    // Someone who has come to pass the time wants a game, and not the end of their last one.
    if (notice && viewOrEmpty(saved.value.moves).outcome) newGame();
    return takeUpLink();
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
    noteComputerMove();
    play(column);
  });
  const opponent = (view.outcome && weakest) || level;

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
          Hints
        </Button>
      )}
      {!view.outcome && <NewGameButton disabled={moves === ""} onClick={newGame} />}
    </>
  );
  return (
    <StudyLayout
      heading="Play the computer"
      intro={`You are ${COLOUR_NAMES[side]}, against the computer.`}
      status={statusOf(view, side)}
      detail={linkFault}
      board={
        <Board
          view={view}
          onPlay={isMyTurn ? play : undefined}
          verdicts={hints && isMyTurn ? verdicts : undefined}
          inert={view.outcome !== null}
        />
      }
      seats={SIDES.map((seat) => (
        <Seat
          key={seat}
          side={seat}
          name={seat === side ? "You" : LEVELS[opponent][0]}
          note={seat === side ? `Moving ${side}` : "Computer"}
          toMove={!view.outcome && view.turn === seat}
        />
      ))}
      actions={actions}
      again={view.outcome !== null && <PlayAgain onClick={newGame} />}
    >
      {notice}
      {setAside.length > 0 && (
        <div class="row table-actions">
          {/* The second click of a double click would swap the games back. */}
          <Button icon={History} onClick={({ detail }) => detail < 2 && returnToEarlierGame()}>
            Back to your earlier game
          </Button>
        </div>
      )}
      <Choice
        label={LEVELS[level].join(": ")}
        captioned
        options={LEVEL_IDS.map((id) => [id, LEVELS[id][0]])}
        value={level}
        onChange={(level) => {
          if (view.outcome) newGame();
          saved.update({ level });
        }}
      />
      <Choice
        label="Who moves first"
        options={[
          ["first", "You first"],
          ["second", "Computer first"],
        ]}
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
