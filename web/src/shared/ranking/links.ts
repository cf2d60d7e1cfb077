import type { Run } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { pathOf } from "../games";
import { sitePath } from "../site";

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
