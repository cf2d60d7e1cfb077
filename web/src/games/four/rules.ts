import init, { viewBoard } from "#generated/four/rules";
import url from "#generated/four/rules_bg.wasm?url";
import type { BoardView } from "#generated/types/four";
import { messageOf } from "#lib/text/format";
import { moduleLoader } from "#lib/wasm/load";

export { casualMove, playablePart, viewBoard } from "#generated/four/rules";

export const loadRules = moduleLoader(init, url);

export function movesOf(view: BoardView): string {
  return view.tokens.map((token) => token.column).join("");
}

/** Why some moves cannot be played, if they cannot. */
export function faultIn(moves: string): string | undefined {
  try {
    viewBoard(moves);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** For moves from storage or an address, which could be anything. */
export function viewOrEmpty(moves: string): BoardView {
  return viewBoard(faultIn(moves) === undefined ? moves : "");
}
