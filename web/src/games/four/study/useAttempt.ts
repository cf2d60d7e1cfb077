import { useEffect, useState } from "preact/hooks";
import type { Puzzle, Verdict } from "#generated/types/solver";
import { useAnswer } from "../solver/hooks";
import { SOUNDS, soundPlayer } from "../sounds";

const REPLY_MS = 600;
const TAKE_BACK_MS = 1_100;

export interface Attempt {
  /** What is on the board, a wrong move included until it is taken back. */
  readonly moves: string;
  /** How many moves the player still has to find. */
  readonly left: number;
  readonly isMyTurn: boolean;
  /** The last wrong move, until a right one is found. */
  readonly wrongMove?: { readonly column: number; readonly verdict?: Verdict };
  /** The right column, once it has been asked for. */
  readonly hint?: number;
  readonly wasHelped: boolean;
  play(column: number): void;
  showHint(): void;
}

interface Progress {
  readonly puzzle?: Puzzle;
  /** How much of the solution has been played. */
  readonly found: number;
  readonly wrongMove?: { readonly column: number; readonly isOnBoard: boolean };
  readonly hintedAt?: number;
}

/** One attempt at a puzzle: the defence replies, and a wrong move is explained and taken back. */
export function useAttempt(puzzle: Puzzle | undefined, onSolved: () => void): Attempt {
  const [saved, save] = useState<Progress>({ found: 0 });
  const progress = saved.puzzle === puzzle ? saved : { puzzle, found: 0 };
  const { found, wrongMove, hintedAt } = progress;
  const update = (changes: Partial<Progress>): void => save({ ...progress, ...changes });
  const solution = puzzle?.solution ?? [];
  const moves = (puzzle?.moves ?? "") + solution.slice(0, found).join("");
  const verdict = useAnswer("judgeMove", wrongMove && [moves, wrongMove.column]);
  const isReplyDue = found % 2 === 1 && found < solution.length;

  useEffect(() => {
    if (!isReplyDue && !wrongMove?.isOnBoard) return;
    const timer = wrongMove
      ? setTimeout(() => update({ wrongMove: { ...wrongMove, isOnBoard: false } }), TAKE_BACK_MS)
      : setTimeout(() => update({ found: found + 1 }), REPLY_MS);
    return () => clearTimeout(timer);
  }, [puzzle, found, wrongMove]);

  function play(column: number): void {
    if (column !== solution[found]) {
      update({ wrongMove: { column, isOnBoard: true } });
      soundPlayer.play(SOUNDS.wrongMove);
      return;
    }
    update({ found: found + 1, wrongMove: undefined });
    if (found + 1 < solution.length) return;
    soundPlayer.play(SOUNDS.win);
    onSolved();
  }

  return {
    moves: wrongMove?.isOnBoard ? moves + wrongMove.column : moves,
    left: Math.ceil((solution.length - found) / 2),
    isMyTurn: found < solution.length && !isReplyDue && !wrongMove?.isOnBoard,
    wrongMove: wrongMove && { column: wrongMove.column, verdict },
    hint: hintedAt === found ? solution[found] : undefined,
    wasHelped: hintedAt !== undefined,
    play,
    showHint: () => update({ hintedAt: found }),
  };
}
