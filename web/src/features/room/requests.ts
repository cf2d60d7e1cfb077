// The requests that rooms of every game have in common.

import type { FourAction, OnlineGame, RoomGame } from "#generated/types/protocol";
import type { VersusAction } from "#generated/types/versus";
import { call } from "#lib/api/api";
import type { RoomAction } from "./state";

interface Target {
  readonly game: OnlineGame;
  readonly id: string;
}

/** `action` must be one that the server has listed for this match. */
export function postAction({ game, id }: Target, action: RoomAction): Promise<RoomGame> {
  return game === "four"
    ? call("POST /four/games/{id}/actions", { path: { id }, body: action as FourAction })
    : call("POST /versus/matches/{id}/actions", { path: { id }, body: action as VersusAction });
}

export function postJoin({ game, id }: Target): Promise<RoomGame> {
  const route = game === "four" ? "/four/games/{id}" : "/versus/matches/{id}";
  return call(`POST ${route}/join`, { path: { id } });
}
