// Positions as people write and paste them.

import { studyText } from "#lib/text/fourStudy";

export interface ParsedPosition {
  /** As many as could be read. Whether they can be played is for the rules to say. */
  readonly moves: string;
  /** Why the rest could not be read. */
  readonly fault?: string;
  /** The text, if it is a link with no moves in it. It may lead to a game. */
  readonly link?: string;
}

const MOVES_IN_LINK = /(?:^|[?&#\s])(?:moves|pos|position)=([^&#\s]*)/i;
/** A scheme, a path, a host's name, or an address with a port. */
const LINK = /:\/\/|\/[a-z]|[a-z]\/|[a-z]\.[a-z]{2}|localhost|\d(?:\.\d+){3}(?::\d|\/)/i;
const EMPTY_BOARD_LINK = /[/#]analysis\/?(?:[?#]|$)/i;
const SEPARATORS = /[\s,.;/|[\]()<>"'`‘’“”\p{Pd}]/gu;
/** A score at the end of a numbered game. Normalising turns ½ into 1⁄2. */
const RESULT = /\s(?:1\p{Pd}0|0\p{Pd}1|1[/⁄]2\p{Pd}1[/⁄]2|\*)$/u;

/** Reads `4453`, `4 4 5 3`, `4,4,5,3`, `1. 4 4 2. 5 3` or `1.4 4 2.5 3`, alone or in a link. */
export function readPosition(pasted: string): ParsedPosition {
  const text = pasted
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  const linked = MOVES_IN_LINK.exec(text)?.[1];
  if (linked !== undefined) return readList(new URLSearchParams(`m=${linked}`).get("m") ?? "");
  if (!LINK.test(text)) return readList(text);
  return EMPTY_BOARD_LINK.test(text) ? { moves: "" } : { moves: "", link: text };
}

function readList(written: string): ParsedPosition {
  const text = written.replace(/^[\s"'`‘“[(]+/, "");
  const hasNumbers = /^1\s*[.):]|\d\s*[.):]+\s*\d/.test(text);
  // In `4.4.5.3` and `1.4.4` the stops only separate moves, but `1.4` is the start of a numbered game.
  const isDotted = /^(?:1(?:\s*\.\s*\d){2,}|(?!1\s*\.)\d+(?:\s*\.\s*\d+)+)\.?$/.test(text);
  return hasNumbers && !isDotted ? readNumbered(text) : { moves: text.replace(SEPARATORS, "") };
}

/** Each number has both sides' moves after it, or else each has one move. */
function readNumbered(text: string): ParsedPosition {
  const [unnumbered, ...parts] = text.replace(RESULT, "").split(/(\d+)\s*(?:[.:]+|\)(?!$))/);
  if (unnumbered) return { moves: "", fault: studyText.faults.mustBeginWithOne };
  const rounds = parts.filter((_, at) => at % 2 === 1).map((it) => it.replace(SEPARATORS, ""));
  const size = rounds.length > 1 && rounds[0]?.length === 1 ? 1 : 2;
  let moves = "";
  for (const [at, round] of rounds.entries()) {
    const number = parts[2 * at] ?? "";
    if (Number(number) !== at + 1) {
      return { moves, fault: studyText.faults.wrongNumber(number, at + 1) };
    }
    moves += round.slice(0, size);
    if (round.length > size || (round.length < size && at < rounds.length - 1)) {
      return { moves, fault: studyText.faults.wrongCount(number, size) };
    }
  }
  return { moves };
}
