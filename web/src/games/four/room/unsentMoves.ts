// Moves that the server has not answered. They are stored, and sent from whichever page is open,
// since the player's clock runs until they arrive. A move names its number, so a repeat is harmless.
// The socket, which costs the server least, gets the first try. Every later one is by the route,
// whose answer says what became of the move.

import * as v from "valibot";
import type { FourGame, FourMove } from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import type { Socket } from "#lib/socket/socket";
import { storedForPlayer } from "#lib/storage/playerData";
import { messageOf } from "#lib/text/format";
import { problemText } from "#lib/text/problems";
import { showToast } from "#lib/ui/Toast";

const RETRY_MS = 2_000;
/** How long the socket has to bring a move back. */
const ECHO_MS = 1_000;

const entry = v.object({ game: v.string(), ply: v.number(), column: v.number() });
type Entry = v.InferOutput<typeof entry>;
const unsent = storedForPlayer("four-moves", { moves: v.fallback(v.array(entry), []) });

interface MoveListener {
  onPlayed(game: FourGame): void;
  onProblem(text: string): void;
}

/** By game. An open room shows what becomes of its own move, which otherwise a toast does. */
export const moveListeners = new Map<string, MoveListener>();
let timer: number | undefined;

export function unsentMoveIn(game: string): Entry | undefined {
  return unsent.value.moves.find((move) => move.game === game);
}

export function sendMove(game: string, move: FourMove, socket: Pick<Socket, "attempt">): void {
  unsent.update(({ moves }) => ({
    moves: [...moves.filter((other) => other.game !== game), { game, ...move }],
  }));
  const isOnItsWay = socket.attempt({ type: "move", game, ...move }, () => {
    const isAwaited = unsentMoveIn(game)?.ply === move.ply;
    if (isAwaited) sendUnsentMoves();
    return isAwaited;
  });
  if (isOnItsWay) sendAfter(ECHO_MS);
  else sendUnsentMoves();
}

export function forgetMove({ game, ply }: Entry): void {
  unsent.update(({ moves }) => ({
    moves: moves.filter((other) => other.game !== game || other.ply !== ply),
  }));
}

export function sendUnsentMoves(): void {
  clearTimeout(timer);
  for (const move of unsent.value.moves) void send(move);
}

function sendAfter(millis: number): void {
  clearTimeout(timer);
  timer = setTimeout(sendUnsentMoves, millis);
}

async function send(move: Entry): Promise<void> {
  const { game: id, ...body } = move;
  try {
    const game = await call("POST /four/games/{id}/moves", { path: { id }, body });
    moveListeners.get(id)?.onPlayed(game);
  } catch (error) {
    if (unsentMoveIn(id)?.ply !== move.ply) return;
    const listener = moveListeners.get(id);
    // A server that cannot store moves may stay so, and a player at the board should hear why.
    if (
      error instanceof ApiError &&
      error.isTemporary &&
      !(listener && error.code === "storage_unavailable")
    ) {
      listener?.onProblem(problemText.moveNotSent);
      return sendAfter(RETRY_MS);
    }
    if (listener) listener.onProblem(messageOf(error));
    else showToast(problemText.moveRefused(messageOf(error)));
  }
  forgetMove(move);
}
