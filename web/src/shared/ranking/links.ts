import type { Run } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { sitePath } from "../site";

export const SOLO_GAMES: Readonly<Record<SoloGame, { name: string; path: string }>> = {
  blocks: { name: "Block Fall", path: sitePath("blocks") },
  sand: { name: "Sandtris", path: sitePath("sandtris") },
};

export function replayPath({ game, id }: Run): string {
  return `${SOLO_GAMES[game].path}?replay=${id}`;
}

/** Where a run can be raced, if it is a Sprint. */
export function racePath({ game, mode, id }: Run): string | undefined {
  return mode === "sprint" ? `${SOLO_GAMES[game].path}?mode=sprint&ghost=${id}` : undefined;
}

export function leaderboardPath(game: SoloGame, board: string, period?: string): string {
  return sitePath(`leaderboards?game=${game}&board=${board}${period ? `&period=${period}` : ""}`);
}

export function profilePath(playerId: string): string {
  return sitePath(`players/${playerId}`);
}
