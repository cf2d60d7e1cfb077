// The board in words, for screen readers.

import type { BoardView, Token } from "#generated/types/four";
import type { Verdict } from "#generated/types/solver";
import { fourText } from "#lib/text/four";
import { ROWS } from "./BoardPicture";

const { speech } = fourText;

/** Players count rows from 1. */
function cellOf({ column, row }: Token): { column: number; row: number } {
  return { column, row: row + 1 };
}

export function describeColumn({ tokens }: BoardView, column: number, verdict?: Verdict): string {
  const sides = tokens.filter((token) => token.column === column).map(({ side }) => side);
  return speech.columnFacts(column, [
    ...(verdict ? [fourText.verdict(verdict)] : []),
    ...(sides.length === ROWS.length ? [speech.full] : []),
    sides.length > 0 ? speech.tokens(sides) : speech.empty,
  ]);
}

export function describeCell({ tokens }: BoardView, column: number, row: number): string {
  const token = tokens.find((token) => token.column === column && token.row === row);
  if (!token) return speech.empty;
  return token.winning ? speech.winningToken(token.side) : fourText.colours[token.side];
}

/** How the board came to `tokens`, from one that held `before` of them. */
export function describeChange(tokens: readonly Token[], before: number): string | undefined {
  const last = tokens.at(-1);
  if (!last) return before > 0 ? speech.boardIsEmpty : undefined;
  const winners = tokens
    .filter((token) => token.winning)
    .toSorted((a, b) => a.column - b.column || a.row - b.row);
  const sentences = [
    tokens.length < before && speech.backToMove(tokens.length),
    tokens.length > before + 1 && speech.onToMove(tokens.length),
    speech.played(last.side, cellOf(last)),
    winners.length > 0 && speech.winningLine(winners.map(cellOf)),
  ];
  return sentences.filter(Boolean).join(" ");
}
