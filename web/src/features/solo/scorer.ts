import { type ReadonlySignal, signal } from "@preact/signals";
import type { Measure, SoloGame } from "#generated/types/replay";
import { seedInAddress } from "#lib/address/query";
import { ban, isSignedOut } from "#lib/api/identity";
import { randomSeed } from "#lib/random/random";
import { type Submission, submit } from "#lib/runs/outbox";
import { isStandalone } from "#lib/site/site";
import { DAY_MS } from "#lib/text/calendar";
import { soloText, type Warning } from "#lib/text/solo";
import { type Engine, replayOf } from "#lib/wasm/engine";
import { bestOf, offerBest, offerBestOfToday } from "./bests";
import { newOrigin, type Origin, type Stakes } from "./savedGames";
import { isRanked, SEED_CACHES, type SeedCache } from "./seeds";

interface NextGame<Mode> {
  readonly seed: bigint;
  readonly mode: Mode;
  readonly origin: Origin;
}

/** The replay of a game that has ended, and what the server makes of it. */
export interface Ending {
  readonly replay?: Uint8Array<ArrayBuffer>;
  readonly submission?: ReadonlySignal<Submission>;
  readonly result: Measure | null;
  /** The mode's personal best from before the game. */
  readonly formerBest?: Measure;
  /** Whether it set a new one. */
  readonly isBest: boolean;
}

/** Decides whether each game is ranked, and records or submits its result. */
export class Scorer {
  readonly stakes = signal<Stakes>("unranked");
  readonly ended = signal<Ending>();
  readonly seeds: SeedCache | undefined;
  private readonly stopFetching: (() => void) | undefined;

  constructor(private readonly game: SoloGame) {
    this.seeds = isStandalone ? undefined : SEED_CACHES[game];
    this.stopFetching = this.seeds?.keepFresh();
  }

  begin(stakes: Stakes): void {
    this.stakes.value = stakes;
    this.ended.value = undefined;
  }

  /** Whether a game of a mode that has a leaderboard will not reach it. */
  missesLeaderboard(mode: string, stakes: Stakes): boolean {
    const isEntry = stakes === "ranked" || stakes === "daily";
    return this.seeds !== undefined && isRanked(this.game, mode) && !isEntry;
  }

  /** What a player should know before a game that they would expect to be ranked. */
  warning(mode: string, isDaily: boolean): Warning | undefined {
    const { seeds } = this;
    if (!seeds || !(isDaily || isRanked(this.game, mode))) return undefined;
    if (!isDaily && seedInAddress() !== undefined) return soloText.notRanked.linked;
    if (isDaily ? seeds.daily : seeds.hasSeeds) {
      return isSignedOut.value ? soloText.rankedOnSignIn : undefined;
    }
    const reasons = isDaily ? soloText.noDaily : soloText.notRanked;
    if (ban.value) return reasons.banned;
    if (isSignedOut.value) return reasons.signedOut;
    return seeds.wasRefused.value ? reasons.refused : reasons.offline;
  }

  /** Never waits. Without stored seeds a game is unranked, and there is no daily challenge. */
  nextGame<Mode extends string>(mode: Mode, isDaily: boolean): NextGame<Mode> | undefined {
    if (isDaily) {
      const daily = this.seeds?.daily;
      // The server takes a try until the end of the next day.
      const origin = newOrigin("daily", { rankedUntil: daily && daily.endsAt + DAY_MS });
      return daily && { seed: BigInt(daily.seed), mode: daily.mode as Mode, origin };
    }
    const linked = seedInAddress();
    if (linked !== undefined) {
      return { seed: linked, mode, origin: newOrigin("unranked", { isLinked: true }) };
    }
    const issued = isRanked(this.game, mode) ? this.seeds?.take() : undefined;
    const origin = newOrigin("ranked", { rankedUntil: this.seeds?.expiresAt });
    if (issued !== undefined) return { seed: issued, mode, origin };
    return { seed: randomSeed(), mode, origin: newOrigin("unranked") };
  }

  /** Keeps and reports a new personal best. A daily run is none, since its seed can be rehearsed. */
  keepBest(engine: Engine, stakes: Stakes = this.stakes.value): boolean {
    const result = engine.result();
    const counts = stakes === "ranked" || stakes === "unranked";
    return counts && result !== null && offerBest(this.game, engine.mode(), result);
  }

  finish(engine: Engine): void {
    const [replay, result, stakes] = [replayOf(engine), engine.result(), this.stakes.value];
    const isEntry = stakes === "ranked" || stakes === "daily";
    const submission = isEntry && replay && result ? submit(replay) : undefined;
    if (stakes === "ranked" && result) offerBestOfToday(this.game, engine.mode(), result.value);
    const formerBest = bestOf(this.game, engine.mode());
    this.ended.value = { replay, submission, result, formerBest, isBest: this.keepBest(engine) };
  }

  /** An abandoned game is still sent, if its score could change a leaderboard. */
  abandon(engine: Engine, stakes: Stakes): void {
    this.keepBest(engine, stakes);
    const score = engine.result()?.value ?? 0;
    const matters =
      stakes === "daily"
        ? score > 0
        : stakes === "ranked" && offerBestOfToday(this.game, engine.mode(), score);
    const replay = matters && replayOf(engine);
    if (replay) submit(replay);
  }

  dispose(): void {
    this.stopFetching?.();
  }
}
