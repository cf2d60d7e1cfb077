// What the hub, lobby, leaderboards, profiles and routes know of each game.

import { SOLO_GAMES } from "#generated/types/constants";
import type { OnlineGame } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { sitePath } from "./site";

/** Also the name of the game's folder. */
export type GameName = OnlineGame;

interface Entry {
  readonly title: string;
  /** Its address under the arcade's root, and the name of its single file. */
  readonly place: string;
  readonly pitch: string;
  readonly startsMuted?: boolean;
}

export const GAMES: Readonly<Record<GameName, Entry>> = {
  blocks: {
    title: "Block Fall",
    place: "blocks",
    pitch: "Stack, spin and clear, alone or versus.",
    startsMuted: true,
  },
  sand: { title: "Sandtris", place: "sandtris", pitch: "Every block crumbles into sand." },
  four: { title: "Four in a Row", place: "four", pitch: "Play a friend, or a perfect solver." },
};

export function titleOf(game: GameName): string {
  return GAMES[game].title;
}

/** The path of a game's first page. */
export function pathOf(game: GameName): string {
  return sitePath(GAMES[game].place);
}

/** A falling game is played solo, and online as live matches. Any other has rooms of its own. */
export function isFalling(game: GameName): boolean {
  return SOLO_GAMES.some((solo) => solo === game);
}

/** One thing for each solo game. */
export function bySoloGame<T>(make: (game: SoloGame) => T): Readonly<Record<SoloGame, T>> {
  return Object.fromEntries(SOLO_GAMES.map((game) => [game, make(game)])) as Record<SoloGame, T>;
}
