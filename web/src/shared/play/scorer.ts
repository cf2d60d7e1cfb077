import { type ReadonlySignal, signal } from "@preact/signals";
import type { SoloGame } from "#generated/types/replay";
import { type Submission, submit } from "../ranking/outbox";
import { SeedSupply } from "../ranking/seeds";
import { bestOf, offerBest } from "../settings/bests";
import { isStandalone } from "../ui/Screen";
import { randomSeed } from "../wasm";
import { seedInAddress } from "./address";
import { type Engine, replayOf } from "./engine";
import type { Stakes } from "./shelf";

/** Decides what each game counts for, and sends its result there. */
export class Scorer {
  readonly stakes = signal<Stakes>("unranked");
  /** Whether the game that has just ended set a personal best. */
  readonly isBest = signal(false);
  /** The replay of the game that has just ended, and what the server makes of it. */
  readonly ended = signal<{
    readonly replay?: Uint8Array<ArrayBuffer>;
    readonly submission?: ReadonlySignal<Submission>;
  }>();
  readonly supply: SeedSupply | undefined;

  constructor(private readonly game: SoloGame) {
    this.supply = isStandalone ? undefined : new SeedSupply(game);
  }

  begin(stakes: Stakes): void {
    this.stakes.value = stakes;
    this.isBest.value = false;
    this.ended.value = undefined;
  }

  /** Begins a game with what is at hand: with no seed from the server, it is unranked. */
  deal<Mode extends string>(mode: Mode, isDaily: boolean): { seed: bigint; mode: Mode } {
    const daily = isDaily ? this.supply?.daily.value : undefined;
    const chosen = seedInAddress();
    const issued = daily || chosen !== undefined ? undefined : this.supply?.take(mode);
    this.begin(daily ? "daily" : issued === undefined ? "unranked" : "ranked");
    if (daily) return { seed: BigInt(daily.seed), mode: daily.mode as Mode };
    return { seed: chosen ?? issued ?? randomSeed(), mode };
  }

  /** Says whether the result so far is a new personal best. A daily seed can be rehearsed. */
  keepBest(engine: Engine): boolean {
    const result = engine.result();
    const counts = this.stakes.value === "ranked" || this.stakes.value === "unranked";
    return counts && result !== null && offerBest(this.game, engine.mode(), result);
  }

  finish(engine: Engine): void {
    const replay = replayOf(engine);
    const isEntry = this.stakes.value === "ranked" || this.stakes.value === "daily";
    const submission = isEntry && replay && engine.result() ? submit(replay) : undefined;
    this.isBest.value = this.keepBest(engine);
    this.ended.value = { replay, submission };
  }

  /** A record score counts even if its game is never finished. */
  abandon(engine: Engine): void {
    this.keepBest(engine);
    const result = engine.result();
    const isRecord = result !== null && result.value === bestOf(this.game, engine.mode())?.value;
    const replay = isRecord && this.stakes.value === "ranked" && replayOf(engine);
    if (replay) submit(replay);
  }

  close(): void {
    this.supply?.close();
  }
}
