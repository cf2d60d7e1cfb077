// What the hub, lobby, leaderboards, profiles and routes know of each game.

import { SOLO_GAMES } from "#generated/types/constants";
import type { OnlineGame } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { commonText } from "#lib/text/common";
import { sitePath } from "./site";

/** Also the name of the game's folder. */
export type GameName = OnlineGame;

interface GameInfo {
  /** Its address under the arcade's root, and the name of its single file. */
  readonly slug: string;
  readonly startsMuted?: boolean;
  /** Whether its replays can be reviewed. */
  readonly hasCoach?: boolean;
}

export const GAMES: Readonly<Record<GameName, GameInfo>> = {
  blocks: { slug: "blocks", startsMuted: true, hasCoach: true },
  sand: { slug: "sandtris" },
  four: { slug: "four" },
};

export function titleOf(game: GameName): string {
  return commonText.games[game];
}

/** The name of a solo mode or leaderboard. One that is newer than this page goes by its id. */
export function modeName(id: string): string {
  const names: Readonly<Record<string, string>> = commonText.modes;
  return names[id] ?? id;
}

/** The path of a game's first page. */
export function pathOf(game: GameName): string {
  return sitePath(GAMES[game].slug);
}

/** A falling game is played solo, and online as live matches. Any other has rooms of its own. */
export function isFalling(game: GameName): boolean {
  return SOLO_GAMES.some((solo) => solo === game);
}

/** One thing for each solo game. */
export function bySoloGame<T>(make: (game: SoloGame) => T): Readonly<Record<SoloGame, T>> {
  return Object.fromEntries(SOLO_GAMES.map((game) => [game, make(game)])) as Record<SoloGame, T>;
}
