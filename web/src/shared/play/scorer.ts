import { type ReadonlySignal, signal } from "@preact/signals";
import type { SoloGame } from "#generated/types/replay";
import { type Submission, submit } from "../ranking/outbox";
import { SeedSupply } from "../ranking/seeds";
import { bestOf, offerBest } from "../settings/bests";
import { isStandalone } from "../site";
import { randomSeed } from "../wasm";
import { seedInAddress } from "./address";
import { type Engine, replayOf } from "./engine";
import type { Stakes } from "./shelf";

interface Deal<Mode> {
  readonly seed: bigint;
  readonly mode: Mode;
  readonly stakes: Stakes;
}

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

  /** Deals the game after `last` from what is at hand: with no seed from the server, unranked. */
  deal<Mode extends string>(last: Engine<never, Mode>, isDaily: boolean): Deal<Mode> {
    const [daily, mode] = [this.supply?.daily.value, last.mode()];
    if (isDaily && daily)
      return { seed: BigInt(daily.seed), mode: daily.mode as Mode, stakes: "daily" };
    if (isDaily && this.stakes.value === "daily")
      return { seed: last.seed(), mode, stakes: "daily" };
    const chosen = seedInAddress();
    const issued = chosen === undefined ? this.supply?.take(mode) : undefined;
    if (issued !== undefined) return { seed: issued, mode, stakes: "ranked" };
    return { seed: chosen ?? randomSeed(), mode, stakes: "unranked" };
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

  /** A ranked game that is given up is still sent, if its score is the player's best. */
  abandon(engine: Engine): void {
    const result = engine.result();
    const best = bestOf(this.game, engine.mode())?.value;
    const replay = result !== null && result.value === best && replayOf(engine);
    if (replay) submit(replay);
  }

  close(): void {
    this.supply?.close();
  }
}
