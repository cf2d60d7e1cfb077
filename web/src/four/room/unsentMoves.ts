// Moves that the server has not answered, kept so that a reload does not drop them.

import * as v from "valibot";
import type { FourGame, FourMove } from "#generated/types/protocol";
import { storedForPlayer } from "#shared/settings/playerData";
import { faultIn } from "../rules";

/** Games that are never opened again must not pile up. */
const MOST_GAMES = 20;

const entry = v.object({ game: v.string(), ply: v.number(), column: v.number() });
const unsent = storedForPlayer("four-moves", { moves: v.fallback(v.array(entry), []) });

/** The move that was stored for a game, if the game is still waiting for it. */
export function unsentMove({ id, status, moves }: FourGame): FourMove | undefined {
  const move = unsent.value.moves.find(({ game, ply }) => game === id && ply === moves.length);
  const isPlayable = move && status === "playing" && faultIn(moves + move.column) === undefined;
  return isPlayable ? { ply: move.ply, column: move.column } : undefined;
}

export function storeUnsentMove(game: string, move: FourMove | undefined): void {
  const others = unsent.value.moves.filter((it) => it.game !== game);
  unsent.update({ moves: move ? [...others, { game, ...move }].slice(-MOST_GAMES) : others });
}
