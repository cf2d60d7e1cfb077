// Moves that the server has not answered. They are stored, and sent from whichever page is open,
// since the player's clock runs until they arrive. A move names its number, so a repeat is harmless.

import * as v from "valibot";
import type { FourGame, FourMove } from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import { storedForPlayer } from "#lib/storage/playerData";
import { messageOf } from "#lib/text/format";
import { showToast } from "#lib/ui/Toast";

const RETRY_MS = 2_000;

const entry = v.object({ game: v.string(), ply: v.number(), column: v.number() });
const unsent = storedForPlayer("four-moves", { moves: v.fallback(v.array(entry), []) });

/** An open room sends its own move, and shows what becomes of it. */
let openGame: string | undefined;
let timer: number | undefined;

/** For a room as it opens. Returns the move that was stored for it, if that is still awaited. */
export function takeUnsentMove({ id, status, moves }: FourGame): FourMove | undefined {
  openGame = id;
  const move = unsent.value.moves.find(({ game, ply }) => game === id && ply === moves.length);
  return move && status === "playing" ? { ply: move.ply, column: move.column } : undefined;
}

/** For a room as it closes. */
export function leaveUnsentMove(game: string): void {
  if (openGame === game) openGame = undefined;
  void sendUnsentMoves();
}

export function storeUnsentMove(game: string, move: FourMove | undefined): void {
  unsent.update(({ moves }) => {
    const others = moves.filter((it) => it.game !== game);
    return { moves: move ? [...others, { game, ...move }] : others };
  });
}

export async function sendUnsentMoves(): Promise<void> {
  for (const { game, ...move } of unsent.value.moves.filter(({ game }) => game !== openGame)) {
    try {
      await call("POST /four/games/{id}/moves", { path: { id: game }, body: move });
    } catch (error) {
      if (error instanceof ApiError && error.isTemporary) {
        clearTimeout(timer);
        timer = setTimeout(sendUnsentMoves, RETRY_MS);
        return;
      }
      showToast(`Your move in Four in a Row was not played. ${messageOf(error)}`);
    }
    // The player may have opened the game and moved again meanwhile.
    unsent.update(({ moves }) => ({
      moves: moves.filter((it) => it.game !== game || it.ply !== move.ply),
    }));
  }
}
