// Finds the match that a room's address stands for, and takes a free seat in it.

import type { RoomGame } from "#generated/types/protocol";
import { ApiError } from "#lib/api/api";
import { identify } from "#lib/api/identity";
import { refreshInvites } from "#lib/api/invites";
import { findGame } from "#lib/listings/codes";
import type { RoomMode } from "#lib/site/paths";
import { postJoin } from "./requests";
import { canTakeSeat, stateOf } from "./state";

export interface Entry {
  readonly game: RoomGame;
  /** The mode for the match's own address. */
  readonly mode?: RoomMode;
  /** The visitor came for a seat, and there is none. */
  readonly isFull?: boolean;
}

/** `code` is a match's id or a room's number. */
export async function enterRoom(code: string, mode?: RoomMode): Promise<Entry> {
  // Invitations are refreshed first, since someone may scan the QR code as soon as it appears.
  const [player, game] = await Promise.all([identify(), findGame(code), refreshInvites()]);
  const state = stateOf(game, player.id);
  if (state.nextGame && mode !== "result") {
    const latest = await findGame(game.id, { latest: true });
    // A player of the old match who was left out of its rematch must not be seated unasked.
    return state.me ? { game: latest, mode: "watch" } : takeSeat(latest, player.id, mode);
  }
  return takeSeat(game, player.id, mode);
}

async function takeSeat(game: RoomGame, playerId: string, mode?: RoomMode): Promise<Entry> {
  const state = stateOf(game, playerId);
  if (mode || state.me || state.isRemoved || state.status === "finished") return { game, mode };
  if (!canTakeSeat(state)) return { game, isFull: true };
  try {
    return { game: await postJoin(state) };
  } catch (error) {
    const hasChanged = error instanceof ApiError && /room_full|game_over|removed/.test(error.code);
    if (hasChanged) return enterRoom(game.id);
    throw error;
  }
}
