// The board in words, for screen readers. Rows are counted from 1 at the bottom.

import type { BoardView, Token } from "#generated/types/four";
import type { Verdict } from "#generated/types/solver";
import { COLOUR_NAMES } from "../sides";
import { ROWS } from "./BoardPicture";
import { sayVerdict } from "./Verdicts";

function placeOf({ column, row }: Token): string {
  return `column ${column}, row ${row + 1}`;
}

export function describeColumn({ tokens }: BoardView, column: number, verdict?: Verdict): string {
  const colours = tokens.filter((t) => t.column === column).map((t) => COLOUR_NAMES[t.side]);
  const parts = [
    verdict && sayVerdict(verdict),
    colours.length === ROWS.length && "full",
    colours.length > 0 ? `from the bottom ${colours.join(", ")}` : "empty",
  ];
  return `Column ${column}: ${parts.filter(Boolean).join("; ")}`;
}

export function describeCell({ tokens }: BoardView, column: number, row: number): string {
  const token = tokens.find((t) => t.column === column && t.row === row);
  return token ? `${COLOUR_NAMES[token.side]}${token.winning ? ", winning" : ""}` : "empty";
}

/** How the board came to `tokens`, from one that held `before` of them. */
export function describeChange(tokens: readonly Token[], before: number): string | undefined {
  const last = tokens.at(-1);
  if (!last) return before > 0 ? "The board is empty." : undefined;
  const winners = tokens
    .filter((token) => token.winning)
    .toSorted((a, b) => a.column - b.column || a.row - b.row);
  const sentences = [
    tokens.length < before && `Back to move ${tokens.length}.`,
    tokens.length > before + 1 && `Move ${tokens.length}.`,
    `${COLOUR_NAMES[last.side]} played ${placeOf(last)}.`,
    winners.length > 0 && `The line is ${winners.map(placeOf).join("; ")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
