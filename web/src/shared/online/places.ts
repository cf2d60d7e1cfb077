// Where the online games are. In a game saved as one file, addresses follow a `#`.

import type { OnlineGame } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { SOLO_GAMES } from "../ranking/links";
import { isStandalone, sitePath } from "../site";

export const ONLINE_GAMES: readonly OnlineGame[] = ["blocks", "sand", "four"];

export function titleOf(game: OnlineGame): string {
  return game === "four" ? "Four in a Row" : SOLO_GAMES[game].name;
}

export function lobbyPath(game: OnlineGame): string {
  return game === "four" ? sitePath("four") : `${SOLO_GAMES[game].path}/versus`;
}

export function computerPath(game: OnlineGame): string {
  if (isStandalone) return "#computer";
  return `${game === "four" ? sitePath("four") : SOLO_GAMES[game].path}/computer`;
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
