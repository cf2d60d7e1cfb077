// Where the online games are. In a game saved as one file, addresses follow a `#`.

import type { OnlineGame } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { pathOf } from "../games";
import { isStandalone, sitePath } from "../site";

export function lobbyPath(game: OnlineGame): string {
  return game === "four" ? pathOf(game) : `${pathOf(game)}/versus`;
}

export function computerPath(game: OnlineGame): string {
  return isStandalone ? "#computer" : `${pathOf(game)}/computer`;
}

/** Where the back button of a match leads. */
export function homeOf(game: SoloGame): { readonly label: string; readonly to: string } {
  return isStandalone ? { label: "Menu", to: "#" } : { label: "Lobby", to: lobbyPath(game) };
}

/** With `watch`, it is for someone who is not after a seat. */
export function gamePath(game: OnlineGame, id: string, { watch = false } = {}): string {
  return sitePath(`${game === "four" ? "four" : "versus"}/${id}${watch ? "?watch" : ""}`);
}

export function matchReplayPath(id: string): string {
  return sitePath(`versus/${id}/replay`);
}
