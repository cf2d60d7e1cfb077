// The addresses of pages. In a game saved as one file, addresses follow a `#`.

import type { OnlineGame, Run } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { commonText } from "#lib/text/common";
import { isFalling, pathOf } from "./games";
import { isStandalone, sitePath } from "./site";

export function lobbyPath(game: OnlineGame): string {
  return isFalling(game) ? `${pathOf(game)}/versus` : pathOf(game);
}

export function computerPath(game: OnlineGame): string {
  return isStandalone ? "#computer" : `${pathOf(game)}/computer`;
}

/** Where the back button of a game leads. */
export function homeOf(game: OnlineGame): { readonly label: string; readonly to: string } {
  return isStandalone
    ? { label: commonText.menu, to: "#" }
    : { label: commonText.lobby, to: lobbyPath(game) };
}

/** With `watch`, it is for someone who is not after a seat. */
export function gamePath(game: OnlineGame, id: string, { watch = false } = {}): string {
  const rooms = isFalling(game) ? sitePath("versus") : pathOf(game);
  return `${rooms}/${id}${watch ? "?watch" : ""}`;
}

export function matchReplayPath(id: string): string {
  return sitePath(`versus/${id}/replay`);
}

export function replayPath({ game, id }: Run): string {
  return `${pathOf(game)}?replay=${id}`;
}

/** Where a run can be raced, if it is a Sprint. */
export function racePath({ game, mode, id }: Run): string | undefined {
  return mode === "sprint" ? `${pathOf(game)}?mode=sprint&ghost=${id}` : undefined;
}

export function leaderboardPath(game: SoloGame, board: string, period?: string): string {
  return sitePath(`leaderboards?game=${game}&board=${board}${period ? `&period=${period}` : ""}`);
}

export function profilePath(playerId: string): string {
  return sitePath(`players/${playerId}`);
}
