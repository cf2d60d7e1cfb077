import type { SoloGame } from "#generated/types/replay";
import { fromBase64 } from "../base64";
import { wasReloaded } from "../history";
import { isSeedInAddress, modeInAddress, seedInAddress, valueInAddress } from "./address";
import type { Engine } from "./engine";
import type { Scorer } from "./scorer";
import { type Origin, SHELVES, type Shelf, type Shelved } from "./shelf";

interface Rules<Game> {
  /** Throws if the replay cannot be read. */
  open(replay: Uint8Array): Game;
  /** What the start screen chose for a game that is at its start, besides the mode. */
  setupOf(engine: Game): string;
}

/** Whether it is an ordinary game, with the address's seed if there is one. */
function isAskedFor({ stakes, isLinked, seed }: Shelved): boolean {
  if (seedInAddress() !== undefined) return isSeedInAddress(seed);
  return (stakes === "ranked" || stakes === "unranked") && !isLinked;
}

/** Chooses among a player's saved games, and sees that the score of one that goes still counts. */
export class UnfinishedGames<Game extends Engine> {
  readonly shelf: Shelf;

  constructor(
    game: SoloGame,
    private readonly scorer: Scorer,
    private readonly rules: Rules<Game>,
  ) {
    this.shelf = SHELVES[game];
  }

  /** The game that was open last, unless the address asks for something else. */
  lastOpen(): Shelved | undefined {
    // A link to a mode asks for an ordinary game of it, and not for a daily or a replay's.
    const takesAny = wasReloaded() || modeInAddress() === undefined;
    const last = this.shelf.latest(
      (game) =>
        game.mode === (modeInAddress() ?? game.mode) &&
        (isAskedFor(game) || (takesAny && seedInAddress() === undefined)),
    );
    const isWanted = wasReloaded() || !(valueInAddress("ghost") ?? valueInAddress("daily"));
    return last?.page && isWanted ? last : undefined;
  }

  todaysDaily(): Shelved | undefined {
    const today = this.scorer.supply?.daily?.seed;
    return this.shelf.latest(({ stakes, seed }) => stakes === "daily" && seed === today);
  }

  /** One that began just as `chosen` is about to, under the same address. */
  like(chosen: Game): Shelved | undefined {
    if (valueInAddress("ghost")) return undefined;
    const { setupOf } = this.rules;
    return this.shelf.latest(
      (game) =>
        game.mode === chosen.mode() &&
        isAskedFor(game) &&
        this.read(game, setupOf) === setupOf(chosen),
    );
  }

  /** The latest of a mode, however it began. Today's daily has a button of its own. */
  ofMode(mode: string): Shelved | undefined {
    const daily = this.todaysDaily();
    return this.shelf.latest((game) => game.mode === mode && game !== daily);
  }

  /** At its start, unless it is damaged. */
  open({ replay }: Shelved): Game | undefined {
    try {
      return this.rules.open(fromBase64(replay));
    } catch {
      return undefined;
    }
  }

  save(engine: Game, origin: Origin, isSetAside = false): void {
    for (const oldest of this.shelf.put(engine, origin, isSetAside)) this.giveUp(oldest);
  }

  giveUp(game: Shelved): void {
    this.shelf.remove(game.id);
    this.read(game, (engine) => {
      engine.seek(engine.duration());
      this.scorer.abandon(engine, game.stakes);
    });
  }

  private read<T>(game: Shelved, use: (engine: Game) => T): T | undefined {
    const engine = this.open(game);
    const answer = engine && use(engine);
    engine?.free();
    return answer;
  }
}
