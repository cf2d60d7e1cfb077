// The game against the computer, as the browser keeps it.

import * as v from "valibot";
import { FOUR } from "#generated/types/constants";
import type { Level } from "#generated/types/solver";
import { storedForPlayer } from "#lib/storage/playerData";
import { flag, whole } from "#lib/storage/stored";
import { viewBoard, viewOrEmpty } from "../rules";
import { SIDES } from "../sides";

/** Weakest first. */
export const LEVELS: readonly Level[] = [
  "beginner",
  "casual",
  "club",
  "strong",
  "master",
  "perfect",
];

const MOST_SET_ASIDE = 5;

const gameSchema = v.object({
  moves: v.fallback(v.string(), ""),
  level: v.fallback(v.picklist(LEVELS), "casual"),
  side: v.fallback(v.picklist(SIDES), "first"),
  /** How many of the moves were given, and so cannot be undone. */
  given: v.fallback(whole(0, FOUR.cells), 0),
  /** The weakest level that has moved, which is the one that a win is over. */
  weakest: v.fallback(v.nullable(v.picklist(LEVELS)), null),
});
type Game = v.InferOutput<typeof gameSchema>;

export const saved = storedForPlayer("four-computer", {
  ...gameSchema.entries,
  hints: flag(false),
  /** Unfinished games that a link has taken the place of, latest first. */
  setAside: v.fallback(v.array(gameSchema), []),
});

/** The game on the board, if it is unfinished and the player has moved in it. */
function gameInProgress(): Game[] {
  const { moves, level, side, given, weakest } = saved.value;
  const { outcome, tokens } = viewOrEmpty(moves);
  const hasMoved = tokens.slice(given).some((token) => token.side === side);
  return hasMoved && !outcome ? [{ moves, level, side, given, weakest }] : [];
}

export function newGame(): void {
  saved.update({ moves: "", given: 0, weakest: null });
}

/** Starts from a position, as the side to move. */
export function playFrom(moves: string): void {
  // A game from the empty board is the player's own, and is the last to make room.
  const games = [...gameInProgress(), ...saved.value.setAside];
  const surplus = games.findLast(({ given }) => given > 0) ?? games.at(-1);
  const setAside = games.filter((game) => games.length <= MOST_SET_ASIDE || game !== surplus);
  const side = viewBoard(moves).turn;
  saved.update({ moves, given: moves.length, side, weakest: null, setAside });
}

/** Brings back the latest game that was set aside. The one on the board waits behind the rest. */
export function returnToEarlierGame(): void {
  const [earlier, ...rest] = saved.value.setAside;
  if (earlier) saved.update({ ...earlier, setAside: [...rest, ...gameInProgress()] });
}

/** Call it at each of the computer's moves, since the level can be changed in mid-game. */
export function recordLevelPlayed(): void {
  const { level, weakest } = saved.value;
  saved.update({ weakest: LEVELS.find((id) => id === level || id === weakest) ?? level });
}
