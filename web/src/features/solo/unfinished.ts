import { wasReloaded } from "#lib/address/history";
import { isSeedInAddress, modeInAddress, seedInAddress, valueInAddress } from "#lib/address/query";
import { fromBase64 } from "#lib/storage/base64";
import type { Engine } from "#lib/wasm/engine";
import type { SoloAdapter } from "./adapter";
import { type Origin, SAVED_GAMES, type SavedGame, type SavedGames } from "./savedGames";
import type { Scorer } from "./scorer";

/** Whether it is an ordinary game, with the address's seed if there is one. */
function isAskedFor({ stakes, isLinked, seed }: SavedGame): boolean {
  if (seedInAddress() !== undefined) return isSeedInAddress(seed);
  return (stakes === "ranked" || stakes === "unranked") && !isLinked;
}

/** Finds a player's saved games, and still scores any that is dropped. */
export class UnfinishedGames<Game extends Engine> {
  readonly savedGames: SavedGames;

  constructor(
    private readonly adapter: SoloAdapter<Game, string>,
    private readonly scorer: Scorer,
  ) {
    this.savedGames = SAVED_GAMES[adapter.game];
  }

  /** The game that was open last, unless the address asks for something else. */
  lastOpen(): SavedGame | undefined {
    // A link to a mode asks for an ordinary game of it, and not for a daily or a replay's.
    const takesAny = wasReloaded() || modeInAddress() === undefined;
    const last = this.savedGames.latest(
      (game) =>
        game.mode === (modeInAddress() ?? game.mode) &&
        (isAskedFor(game) || (takesAny && seedInAddress() === undefined)),
    );
    const isWanted = wasReloaded() || !(valueInAddress("ghost") ?? valueInAddress("daily"));
    return last?.page && isWanted ? last : undefined;
  }

  todaysDaily(): SavedGame | undefined {
    const today = this.scorer.seeds?.daily?.seed;
    return this.savedGames.latest(({ stakes, seed }) => stakes === "daily" && seed === today);
  }

  /** One with the mode and options of `chosen`, and the seed that the address asks for. */
  like(chosen: Game): SavedGame | undefined {
    if (valueInAddress("ghost")) return undefined;
    const setupOf = (engine: Game) => this.adapter.setupOf?.(engine) ?? "";
    return this.savedGames.latest(
      (game) =>
        game.mode === chosen.mode() &&
        isAskedFor(game) &&
        this.read(game, setupOf) === setupOf(chosen),
    );
  }

  /** The latest of a mode, however it began. Today's daily has a button of its own. */
  ofMode(mode: string): SavedGame | undefined {
    const daily = this.todaysDaily();
    return this.savedGames.latest((game) => game.mode === mode && game !== daily);
  }

  /** Returns the game at its start, or nothing if its replay is damaged. */
  open({ replay }: SavedGame): Game | undefined {
    try {
      return this.adapter.open(fromBase64(replay));
    } catch {
      return undefined;
    }
  }

  save(engine: Game, origin: Origin, isSetAside = false): void {
    for (const oldest of this.savedGames.put(engine, origin, isSetAside)) this.abandon(oldest);
  }

  abandon(game: SavedGame): void {
    this.savedGames.remove(game.id);
    this.read(game, (engine) => {
      engine.seek(engine.duration());
      this.scorer.abandon(engine, game.stakes);
    });
  }

  private read<T>(game: SavedGame, use: (engine: Game) => T): T | undefined {
    const engine = this.open(game);
    const answer = engine && use(engine);
    engine?.free();
    return answer;
  }
}
