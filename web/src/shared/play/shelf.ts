// Unfinished games, kept in the browser as their replays.

import * as v from "valibot";
import type { SoloGame } from "#generated/types/replay";
import { fromBase64, toBase64 } from "../base64";
import { bySoloGame } from "../games";
import { type Stored, stored } from "../settings/stored";
import { randomSeed } from "../wasm";
import { type Engine, replayOf } from "./engine";

/** What a game counts for. A taken-over replay is practice, and does not count as a best either. */
export type Stakes = (typeof STAKES)[number];
const STAKES = ["ranked", "daily", "unranked", "practice"] as const;

const shelved = v.object({
  replay: v.string(),
  mode: v.string(),
  seed: v.fallback(v.string(), ""),
  stakes: v.fallback(v.picklist(STAKES), "unranked"),
  /** The page that has it open. None has a game that was set aside for the start screen. */
  page: v.fallback(v.string(), ""),
});
export type Shelved = v.InferOutput<typeof shelved>;

const THIS_PAGE = String(randomSeed());

/** There is room for one game of each mode, one daily challenge and one taken-over replay. */
function placeOf(mode: string, stakes: Stakes): string {
  return stakes === "daily" || stakes === "practice" ? `@${stakes}` : mode;
}

export class Shelf {
  private readonly store: Stored<{ games: Shelved[] }>;

  constructor(game: SoloGame) {
    this.store = stored(`${game}-games`, { games: v.fallback(v.array(shelved), []) });
  }

  /** The game that was put here last, of any mode or of one. */
  latest(mode?: string): Shelved | undefined {
    return this.store.value.games.findLast((game) => game.mode === (mode ?? game.mode));
  }

  at(mode: string, stakes: Stakes): Shelved | undefined {
    const place = placeOf(mode, stakes);
    return this.store.value.games.find((game) => placeOf(game.mode, game.stakes) === place);
  }

  /** Whether the game in a place is this page's. A second tab takes it over. */
  isHeld(mode: string, stakes: Stakes): boolean {
    return this.at(mode, stakes)?.page === THIS_PAGE;
  }

  put(engine: Engine, stakes: Stakes, isSetAside = false): void {
    const [replay, mode] = [replayOf(engine), engine.mode()];
    if (!replay) return;
    const game = {
      replay: toBase64(replay),
      mode,
      seed: String(engine.seed()),
      stakes,
      page: isSetAside ? "" : THIS_PAGE,
    };
    this.store.update({ games: [...this.without(mode, stakes), game] });
  }

  clear(mode: string, stakes: Stakes): void {
    this.store.update({ games: this.without(mode, stakes) });
  }

  /** For a change of player: the seeds were issued to the last one. */
  unrankAll(): void {
    const unrank = (game: Shelved): Shelved[] => {
      if (game.stakes === "daily") return [];
      return [game.stakes === "ranked" ? { ...game, stakes: "unranked" } : game];
    };
    this.store.update({ games: this.store.value.games.flatMap(unrank) });
  }

  private without(mode: string, stakes: Stakes): Shelved[] {
    const old = this.at(mode, stakes);
    return this.store.value.games.filter((game) => game !== old);
  }
}

export const SHELVES = bySoloGame((game) => new Shelf(game));

/** A shelved game as it was left, unless it is damaged. */
export function unpack<Game extends Engine>(
  { replay }: Shelved,
  open: (replay: Uint8Array) => Game,
): Game | undefined {
  try {
    const engine = open(fromBase64(replay));
    engine.seek(engine.duration());
    return engine;
  } catch {
    return undefined;
  }
}
