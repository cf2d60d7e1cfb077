import type { SoloGame } from "#generated/types/replay";
import { wasReloaded } from "#lib/address/history";
import { isSeedInAddress, modeInAddress, seedInAddress, valueInAddress } from "#lib/address/query";
import { fromBase64 } from "#lib/storage/base64";
import type { Engine } from "#lib/wasm/engine";
import { type Origin, SAVED_GAMES, type SavedGame, type SavedGames } from "./savedGames";
import type { Scorer } from "./scorer";

interface Rules<Game> {
  /** Throws if the replay cannot be read. */
  open(replay: Uint8Array): Game;
  /** What the start screen chose for a game that is at its start, besides the mode. */
  setupOf(engine: Game): string;
}

/** Whether it is an ordinary game, with the address's seed if there is one. */
function isAskedFor({ stakes, isLinked, seed }: SavedGame): boolean {
  if (seedInAddress() !== undefined) return isSeedInAddress(seed);
  return (stakes === "ranked" || stakes === "unranked") && !isLinked;
}

/** Chooses among a player's saved games, and sees that the score of one that goes still counts. */
export class UnfinishedGames<Game extends Engine> {
  readonly savedGames: SavedGames;

  constructor(
    game: SoloGame,
    private readonly scorer: Scorer,
    private readonly rules: Rules<Game>,
  ) {
    this.savedGames = SAVED_GAMES[game];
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
    const today = this.scorer.supply?.daily?.seed;
    return this.savedGames.latest(({ stakes, seed }) => stakes === "daily" && seed === today);
  }

  /** One that began just as `chosen` is about to, under the same address. */
  like(chosen: Game): SavedGame | undefined {
    if (valueInAddress("ghost")) return undefined;
    const { setupOf } = this.rules;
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

  /** At its start, unless it is damaged. */
  open({ replay }: SavedGame): Game | undefined {
    try {
      return this.rules.open(fromBase64(replay));
    } catch {
      return undefined;
    }
  }

  save(engine: Game, origin: Origin, isSetAside = false): void {
    for (const oldest of this.savedGames.put(engine, origin, isSetAside)) this.giveUp(oldest);
  }

  giveUp(game: SavedGame): void {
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
