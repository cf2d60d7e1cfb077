import { effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { RANKED_MODES } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import { call, isTemporary } from "#lib/api/api";
import { ban, identify, isSignedOut } from "#lib/api/identity";
import { deliver, lastAnswer } from "#lib/runs/outbox";
import { bySoloGame } from "#lib/site/games";
import { storedForPlayer } from "#lib/storage/playerData";
import type { StoredEntries } from "#lib/storage/stored";
import { DAY_MS } from "#lib/text/calendar";
import { offerBest } from "./bests";

/** Asks for more while a few quick restarts are still covered. */
const LOW = 4;
const RETRY_MS = { first: 2_000, longest: 30_000 };
/** How long the server honours a seed. One is dealt only while ten days are left to finish it. */
const SEED_LIFE_MS = 30 * DAY_MS;
const DEALT_FOR_MS = 20 * DAY_MS;
/** How long a first visit waits for seeds before it shows a start screen that has none. */
const FIRST_WAIT_MS = 1_500;

const seed = v.pipe(v.string(), v.digits());
const dailySchema = v.object({
  day: v.number(),
  mode: v.string(),
  seed,
  /** On this device's clock. */
  endsAt: v.number(),
  streak: v.number(),
  rank: v.optional(v.number()),
});
export type DailyChallenge = v.InferOutput<typeof dailySchema>;

const ENTRIES = {
  seeds: v.fallback(v.array(seed), []),
  fetchedAt: v.fallback(v.number(), 0),
  daily: v.fallback(v.nullable(dailySchema), null),
};

export function isRanked(game: SoloGame, mode: string): boolean {
  return RANKED_MODES[game].includes(mode);
}

/** Seeds from the server, fetched ahead and stored, so that no game waits for the network. */
export class SeedSupply {
  /** Why the last request for seeds failed, unless it was for want of a connection. */
  readonly refusal = signal<unknown>();
  private readonly stock: StoredEntries<typeof ENTRIES>;
  /** Rises at midnight, since the passing of time alone tells no reader. */
  private readonly midnights = signal(0);
  private fetching: Promise<void> | undefined;
  private users = 0;
  private isJustPrepared = false;
  private timer: number | undefined;
  private retryMs = RETRY_MS.first;

  constructor(private readonly game: SoloGame) {
    this.stock = storedForPlayer(`${game}-seeds`, ENTRIES);
  }

  /** Today's challenge, if it is known. */
  get daily(): DailyChallenge | undefined {
    void this.midnights.value;
    const { daily } = this.stock.value;
    return daily && Date.now() < daily.endsAt && !ban.value ? daily : undefined;
  }

  get hasSeeds(): boolean {
    const { seeds, fetchedAt } = this.stock.value;
    return seeds.length > 0 && Date.now() - fetchedAt < DEALT_FOR_MS && !ban.value;
  }

  /** When the server stops ranking runs of the seeds in hand, on this device's clock. */
  get expiresAt(): number {
    return this.stock.value.fetchedAt + SEED_LIFE_MS;
  }

  take(): bigint | undefined {
    const [next, ...seeds] = this.hasSeeds ? this.stock.value.seeds : [];
    this.stock.update((stock) => ({ seeds: stock.seeds.filter((seed) => seed !== next) }));
    if (seeds.length <= LOW) void this.refresh();
    return next === undefined ? undefined : BigInt(next);
  }

  clear(): void {
    this.stock.update({ seeds: [], daily: null });
  }

  /** For a page that is loading, so that its very first game can be ranked. */
  async prepare(): Promise<void> {
    if (this.hasSeeds && this.daily) return;
    this.isJustPrepared = true;
    await Promise.race([this.refresh(), new Promise((done) => setTimeout(done, FIRST_WAIT_MS))]);
  }

  /** Keeps the seeds and the daily challenge fresh, until `life` is aborted. */
  keepFresh(life: AbortSignal): void {
    const refresh = (): void => void deliver().then(() => this.refresh());
    const wake = (): void => {
      // Timers stand still while a device sleeps.
      this.midnights.value++;
      if (!this.daily || !this.hasSeeds) refresh();
    };
    addEventListener("online", refresh, { signal: life });
    addEventListener("focus", wake, { signal: life });
    let seen = lastAnswer.peek();
    this.isJustPrepared &&= this.hasSeeds;
    const stops = [
      effect(() => void (isSignedOut.value || this.isJustPrepared || untracked(refresh))),
      effect(() => {
        const answer = lastAnswer.value;
        if (answer === seen) return;
        seen = answer;
        const isUnknown = answer?.state === "refused" && answer.code === "seed_not_issued";
        const isDaily = answer?.state === "checked" && answer.checked.run.board === "daily";
        if (isUnknown) untracked(() => this.clear());
        if (isUnknown || isDaily) untracked(refresh);
      }),
    ];
    this.isJustPrepared = false;
    this.users++;
    life.addEventListener("abort", () => {
      for (const stop of stops) stop();
      this.users--;
    });
  }

  private refresh(): Promise<void> {
    this.fetching ??= this.fetch().finally(() => {
      this.fetching = undefined;
    });
    return this.fetching;
  }

  private async fetch(): Promise<void> {
    let nextMs = this.retryMs;
    this.midnights.value++;
    try {
      const { id } = await identify();
      const { seeds, daily } = await call("POST /seeds", { body: { game: this.game } });
      const { day, mode, seed, ends_in_ms, streak, best } = daily;
      const [fetchedAt, rank] = [Date.now(), best?.rank];
      const endsAt = fetchedAt + ends_in_ms;
      this.stock.update({ seeds, fetchedAt, daily: { day, mode, seed, endsAt, streak, rank } });
      this.refusal.value = undefined;
      [nextMs, this.retryMs] = [ends_in_ms, RETRY_MS.first];
      void this.fetchBests(id);
    } catch (error) {
      this.refusal.value = isTemporary(error) ? undefined : error;
      this.retryMs = Math.min(RETRY_MS.longest, 2 * this.retryMs);
    }
    clearTimeout(this.timer);
    if (this.refusal.peek()) return;
    this.timer = setTimeout(() => this.users > 0 && this.refresh(), nextMs);
  }

  /** Another device may have set a better one. */
  private async fetchBests(id: string): Promise<void> {
    const profile = await call("GET /players/{id}", { path: { id } }).catch(() => undefined);
    for (const { run } of profile?.solo.flatMap(({ bests }) => bests) ?? []) {
      if (run.result) offerBest(run.game, run.mode, run.result);
    }
  }
}

export const SEED_SUPPLIES = bySoloGame((game) => new SeedSupply(game));
