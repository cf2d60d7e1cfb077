// Unfinished games, kept in the browser as their replays.

import * as v from "valibot";
import type { SoloGame } from "#generated/types/replay";
import { randomId } from "#lib/random/random";
import { bySoloGame } from "#lib/site/games";
import { toBase64 } from "#lib/storage/base64";
import { storedForPlayer } from "#lib/storage/playerData";
import { flag, type Stored, THIS_PAGE } from "#lib/storage/stored";
import { soloText } from "#lib/text/solo";
import { showToast } from "#lib/ui/Toast";
import { type Engine, replayOf } from "#lib/wasm/engine";

/** What a game counts for. A taken-over replay is practice, and does not count as a best either. */
export type Stakes = (typeof STAKES)[number];
const STAKES = ["ranked", "daily", "unranked", "practice"] as const;

const savedGame = v.pipe(
  v.object({
    id: v.optional(v.string()),
    replay: v.string(),
    mode: v.string(),
    seed: v.fallback(v.string(), ""),
    stakes: v.fallback(v.picklist(STAKES), "unranked"),
    /** Whether a link chose its seed. */
    isLinked: flag(false),
    /** The game time at which a replay was taken over. */
    takenOverAt: v.fallback(v.optional(v.number()), undefined),
    /** When the server stops taking its run. */
    rankedUntil: v.fallback(v.optional(v.number()), undefined),
    /** The page that has it open. Empty for a game that was left for the start panel. */
    page: v.fallback(v.string(), ""),
  }),
  v.transform((game) => ({
    ...game,
    // A list from before games had ids has at most one game of each mode and stakes.
    id: game.id ?? `${game.stakes} ${game.mode}`,
    stakes: Date.now() > (game.rankedUntil ?? Infinity) ? "unranked" : game.stakes,
  })),
);
export type SavedGame = v.InferOutput<typeof savedGame>;

/** What is saved of a game besides its replay. */
export type Origin = Pick<SavedGame, "id" | "stakes" | "isLinked" | "takenOverAt" | "rankedUntil">;

export function newOrigin(stakes: Stakes, rest: Partial<Origin> = {}): Origin {
  return { id: randomId(), stakes, isLinked: false, ...rest };
}

const MAX_PER_KIND = 3;

/** A game evicts only its own kind, so a link or a replay never costs a player their game. */
function kindOf({ mode, stakes, isLinked }: SavedGame): string {
  if (stakes === "daily") return stakes;
  return `${mode} ${stakes === "practice" ? "taken over" : isLinked ? "linked" : "own"}`;
}

export class SavedGames {
  private readonly store: Stored<{ games: SavedGame[] }>;
  private wasStored = true;

  constructor(game: SoloGame) {
    this.store = storedForPlayer(`${game}-games`, { games: v.fallback(v.array(savedGame), []) });
  }

  /** Of the games that pass `test`, the one that was saved last. */
  latest(test: (game: SavedGame) => boolean): SavedGame | undefined {
    return this.store.value.games.findLast(test);
  }

  /** Which tab has a saved game open. One that no tab has open counts as another's. */
  holderOf(id: string): "this tab" | "another" | undefined {
    const game = this.latest((game) => game.id === id);
    return game && (game.page === THIS_PAGE ? "this tab" : "another");
  }

  /** Makes a game this tab's. Any other tab that has it open lets it go. */
  claim(id: string): void {
    this.store.update(({ games }) => ({
      games: games.map((game) => (game.id === id ? { ...game, page: THIS_PAGE } : game)),
    }));
  }

  /** Saves a game, unless another tab has claimed it. Returns the games that it evicted. */
  put(engine: Engine, origin: Origin, isSetAside = false): SavedGame[] {
    const replay = replayOf(engine);
    if (!replay) return [];
    const game = {
      ...origin,
      replay: toBase64(replay),
      mode: engine.mode(),
      seed: String(engine.seed()),
      page: isSetAside ? "" : THIS_PAGE,
    };
    let oldest: SavedGame[] = [];
    const isStored = this.store.update((saved) => {
      if (saved.games.some(({ id, page }) => id === game.id && page !== THIS_PAGE)) return;
      const games = [...saved.games.filter(({ id }) => id !== game.id), game];
      oldest = games.filter((it) => kindOf(it) === kindOf(game)).slice(0, -MAX_PER_KIND);
      return { games: games.filter((it) => !oldest.includes(it)) };
    });
    if (this.wasStored && !isStored) showToast(soloText.cannotSave);
    this.wasStored = isStored;
    return oldest;
  }

  remove(id: string): void {
    this.store.update(({ games }) => ({ games: games.filter((game) => game.id !== id) }));
  }

  /** For games that pass to another player: their seeds were issued to the last one. */
  unrankAll(): void {
    const unrank = (game: SavedGame): SavedGame =>
      game.stakes === "practice" ? game : { ...game, stakes: "unranked" };
    this.store.update(({ games }) => ({ games: games.map(unrank) }));
  }
}

export const SAVED_GAMES = bySoloGame((game) => new SavedGames(game));
