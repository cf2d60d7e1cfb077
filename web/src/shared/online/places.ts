// Where the online games are. In a game saved as one file, addresses follow a `#`.

import type { OnlineGame } from "#generated/types/protocol";
import { isFalling, pathOf } from "../games";
import { isStandalone, sitePath } from "../site";

export function lobbyPath(game: OnlineGame): string {
  return isFalling(game) ? `${pathOf(game)}/versus` : pathOf(game);
}

export function computerPath(game: OnlineGame): string {
  return isStandalone ? "#computer" : `${pathOf(game)}/computer`;
}

/** Where the back button of a game leads. */
export function homeOf(game: OnlineGame): { readonly label: string; readonly to: string } {
  return isStandalone ? { label: "Menu", to: "#" } : { label: "Lobby", to: lobbyPath(game) };
}

/** With `watch`, it is for someone who is not after a seat. */
export function gamePath(game: OnlineGame, id: string, { watch = false } = {}): string {
  const rooms = isFalling(game) ? sitePath("versus") : pathOf(game);
  return `${rooms}/${id}${watch ? "?watch" : ""}`;
}

export function matchReplayPath(id: string): string {
  return sitePath(`versus/${id}/replay`);
}
