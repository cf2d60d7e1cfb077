// Unfinished games, kept in the browser as their replays.

import * as v from "valibot";
import type { SoloGame } from "#generated/types/replay";
import { toBase64 } from "../base64";
import { bySoloGame } from "../games";
import { storedForPlayer } from "../settings/playerData";
import { flag, type Stored, THIS_PAGE } from "../settings/stored";
import { showToast } from "../ui/Toast";
import { randomSeed } from "../wasm";
import { type Engine, replayOf } from "./engine";

/** What a game counts for. A taken-over replay is practice, and does not count as a best either. */
export type Stakes = (typeof STAKES)[number];
const STAKES = ["ranked", "daily", "unranked", "practice"] as const;

const shelved = v.pipe(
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
    /** The page that has it open. None has a game that was set aside for the start screen. */
    page: v.fallback(v.string(), ""),
  }),
  v.transform((game) => ({
    ...game,
    // A list with no ids has at most one game of each mode and stakes.
    id: game.id ?? `${game.stakes} ${game.mode}`,
    stakes: Date.now() > (game.rankedUntil ?? Infinity) ? "unranked" : game.stakes,
  })),
);
export type Shelved = v.InferOutput<typeof shelved>;

/** What is saved of a game besides its replay. */
export type Origin = Pick<Shelved, "id" | "stakes" | "isLinked" | "takenOverAt" | "rankedUntil">;

export function newOrigin(stakes: Stakes, rest: Partial<Origin> = {}): Origin {
  return { id: String(randomSeed()), stakes, isLinked: false, ...rest };
}

const MOST_OF_A_KIND = 3;

/** Games make room only for their own kind, so a link or a replay never costs a player theirs. */
function kindOf({ mode, stakes, isLinked }: Shelved): string {
  if (stakes === "daily") return stakes;
  return `${mode} ${stakes === "practice" ? "taken over" : isLinked ? "linked" : "own"}`;
}

export class Shelf {
  private readonly store: Stored<{ games: Shelved[] }>;
  private wasStored = true;

  constructor(game: SoloGame) {
    this.store = storedForPlayer(`${game}-games`, { games: v.fallback(v.array(shelved), []) });
  }

  /** Of the games that pass `test`, the one that was put here last. */
  latest(test: (game: Shelved) => boolean): Shelved | undefined {
    return this.store.value.games.findLast(test);
  }

  /** Whether a game is this page's. A second tab takes it over. */
  isHeld(id: string): boolean {
    return this.latest((game) => game.id === id)?.page === THIS_PAGE;
  }

  /** Returns the games that had to make room. */
  put(engine: Engine, origin: Origin, isSetAside = false): Shelved[] {
    const replay = replayOf(engine);
    if (!replay) return [];
    const game = {
      ...origin,
      replay: toBase64(replay),
      mode: engine.mode(),
      seed: String(engine.seed()),
      page: isSetAside ? "" : THIS_PAGE,
    };
    const games = [...this.store.value.games.filter(({ id }) => id !== game.id), game];
    const oldest = games.filter((it) => kindOf(it) === kindOf(game)).slice(0, -MOST_OF_A_KIND);
    const isStored = this.store.update({ games: games.filter((it) => !oldest.includes(it)) });
    if (this.wasStored && !isStored) showToast("This browser cannot save your game.");
    this.wasStored = isStored;
    return oldest;
  }

  remove(id: string): void {
    this.store.update({ games: this.store.value.games.filter((game) => game.id !== id) });
  }

  /** For games that pass to another player: their seeds were issued to the last one. */
  unrankAll(): void {
    const unrank = (game: Shelved): Shelved =>
      game.stakes === "practice" ? game : { ...game, stakes: "unranked" };
    this.store.update({ games: this.store.value.games.map(unrank) });
  }
}

export const SHELVES = bySoloGame((game) => new Shelf(game));
