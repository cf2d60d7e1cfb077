// The addresses of pages. In a game saved as one file, addresses follow a `#`.

import { LIMITS, ONLINE_GAMES } from "#generated/types/constants";
import type { OnlineGame, Run } from "#generated/types/protocol";
import { commonText } from "#lib/text/common";
import { isFalling, pathOf } from "./games";
import { isStandalone, sitePath } from "./site";

export function lobbyPath(game: OnlineGame): string {
  return isFalling(game) ? `${pathOf(game)}/versus` : pathOf(game);
}

export type Query = Readonly<Record<string, string>>;

/** One of a game's pages that need no server, and so are in its single file too. */
export function offlinePath(game: OnlineGame, page: string, query: Query = {}): string {
  const search = String(new URLSearchParams(query));
  return `${isStandalone ? "#" : `${pathOf(game)}/`}${page}${search && `?${search}`}`;
}

export function computerPath(game: OnlineGame): string {
  return offlinePath(game, "computer");
}

/** Of the `replay` or `match` that the query names, or else of the replay that was handed over. */
export function reviewPath(query?: Query): string {
  return offlinePath("blocks", "review", query);
}

export function drillsPath(query?: Query): string {
  return offlinePath("blocks", "drills", query);
}

/** Where the back button of a game leads. */
export function homeOf(game: OnlineGame): { readonly label: string; readonly to: string } {
  return isStandalone
    ? { label: commonText.menu, to: "#" }
    : { label: commonText.lobby, to: lobbyPath(game) };
}

/** `watch` takes no seat, and `result` opens that very match, even if it has had a rematch. */
export type RoomMode = "watch" | "result";

/** A match's address. It opens whichever match its room is on by then, and takes a free seat. */
export function gamePath(game: OnlineGame, id: string, mode?: RoomMode): string {
  const rooms = isFalling(game) ? sitePath("versus") : pathOf(game);
  return `${rooms}/${id}${mode ? `?${mode}` : ""}`;
}

/** Opens the lobby, and enters quick play. */
export function quickPlayPath(game: OnlineGame): string {
  return `${lobbyPath(game)}?play=quick`;
}

export function matchReplayPath(id: string): string {
  return sitePath(`versus/${id}/replay`);
}

export function matchScreenPath(id: string): string {
  return sitePath(`versus/${id}/screen`);
}

export function replayPath({ game, id }: { game: OnlineGame; id: string }): string {
  return `${pathOf(game)}?replay=${id}`;
}

/** Where a run can be raced, if it is a Sprint. */
export function racePath({ game, mode, id }: Run): string | undefined {
  return mode === "sprint" ? `${pathOf(game)}?mode=sprint&ghost=${id}` : undefined;
}

/** Deals a run's pieces, and shows its result beside the player's. */
export function beatPath({ game, mode, id }: Run, seed: bigint): string {
  return `${pathOf(game)}?mode=${mode}&seed=${seed}&beat=${id}`;
}

export function leaderboardPath(game: OnlineGame, board: string, period?: string): string {
  return sitePath(`leaderboards?game=${game}&board=${board}${period ? `&period=${period}` : ""}`);
}

export function profilePath(playerId: string): string {
  return sitePath(`players/${playerId}`);
}

export const CONSOLE_PATH: string = sitePath("host");
export const JOIN_SCREEN_PATH: string = sitePath("host/join");
/** Where one-use links lead. */
export const WELCOME_PATH: string = sitePath("welcome");

export const TOURNAMENTS_PATH: string = sitePath("tournaments");

export function tournamentPath(id: string): string {
  return `${TOURNAMENTS_PATH}/${id}`;
}

/** Opens a tournament, and enters it. With a number, it is short enough to copy from a projector. */
export function entryPath(numberOrId: string): string {
  return sitePath(`t/${numberOrId}`);
}

export function projectorPath(id: string): string {
  return `${tournamentPath(id)}/screen`;
}

/** Where an entrant plays their tries at a contest. */
export function contestPath(id: string): string {
  return `${tournamentPath(id)}/play`;
}

export function isProjectorPath(path: string): boolean {
  return path === JOIN_SCREEN_PATH || path.endsWith("/screen");
}

/** Whether it is the address of a match of any game. */
export function isRoomPath(path: string): boolean {
  const id = path.slice(-LIMITS.idLength);
  return !id.includes("/") && ONLINE_GAMES.some((game) => path === gamePath(game, id));
}
