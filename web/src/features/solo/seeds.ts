import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { RANKED_MODES, SEED_LIFE_MS } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import { call, isTemporary } from "#lib/api/api";
import { ban, identify, isSignedOut } from "#lib/api/identity";
import { deliver, lastAnswer } from "#lib/runs/outbox";
import { isClosed } from "#lib/site/arcade";
import { bySoloGame } from "#lib/site/games";
import { storedForPlayer } from "#lib/storage/playerData";
import type { StoredEntries } from "#lib/storage/stored";
import { DAY_MS } from "#lib/text/calendar";
import { offerBest } from "./bests";

/** More are fetched while there are still enough for a few quick restarts. */
const REFILL_AT = 4;
const RETRY_MS = { first: 2_000, longest: 30_000 };
/** A seed is used only while this long is left to finish its game. */
const TIME_TO_FINISH_MS = 10 * DAY_MS;
/** How long a first visit waits for seeds before it shows a start panel without them. */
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
export class SeedCache {
  /** Whether the server refused the last request, as opposed to not answering it. */
  readonly wasRefused = signal(false);
  private readonly store: StoredEntries<typeof ENTRIES>;
  /** When an open page should fetch next. After a refusal, only an event makes it try again. */
  private readonly nextFetch = signal<{ at: number } | undefined>({ at: 0 });
  private fetching: Promise<void> | undefined;
  private retryMs = RETRY_MS.first;

  constructor(private readonly game: SoloGame) {
    this.store = storedForPlayer(`${game}-seeds`, ENTRIES);
    addEventListener("online", () => this.invalidate());
    // Timers stand still while a device sleeps, so midnight may have passed unnoticed.
    addEventListener("focus", () => this.isComplete || this.invalidate());
    isSignedOut.subscribe((isOut) => isOut || this.invalidate());
    computed(() => isClosed(game)).subscribe((isShut) => isShut || this.invalidate());
    lastAnswer.subscribe((answer) => {
      const isUnknown = answer?.state === "refused" && answer.code === "seed_not_issued";
      const changesRank = answer?.state === "checked" && answer.checked.run.board === "daily";
      if (isUnknown) this.clear();
      if (isUnknown || changesRank) this.invalidate();
    });
  }

  /** Today's challenge, if it is known. */
  get daily(): DailyChallenge | undefined {
    const { daily } = this.store.value;
    return daily && Date.now() < daily.endsAt && !ban.value ? daily : undefined;
  }

  get hasSeeds(): boolean {
    const isFresh = Date.now() < this.expiresAt - TIME_TO_FINISH_MS;
    return this.store.value.seeds.length > 0 && isFresh && !ban.value;
  }

  /** When the server stops ranking runs of the stored seeds, on this device's clock. */
  get expiresAt(): number {
    return this.store.value.fetchedAt + SEED_LIFE_MS;
  }

  take(): bigint | undefined {
    const [next, ...rest] = this.hasSeeds ? this.store.value.seeds : [];
    this.store.update(({ seeds }) => ({ seeds: seeds.filter((seed) => seed !== next) }));
    if (rest.length <= REFILL_AT) void this.refresh();
    return next === undefined ? undefined : BigInt(next);
  }

  clear(): void {
    this.store.update({ seeds: [], daily: null });
  }

  /** For a page that is loading, so that its very first game can be ranked. */
  async prepare(): Promise<void> {
    if (this.isComplete) return;
    await Promise.race([this.refresh(), new Promise((done) => setTimeout(done, FIRST_WAIT_MS))]);
  }

  /** Fetches whenever that is due, until the function returned is called. */
  keepFresh(): () => void {
    const stop = effect(() => {
      const next = this.nextFetch.value;
      if (!next) return;
      const timer = setTimeout(
        () => {
          // Writing this tells the page that the day has ended, even with no connection.
          this.store.update(({ daily }) =>
            daily && daily.endsAt <= Date.now() ? { daily: null } : undefined,
          );
          // Waiting runs go first, since the reply includes today's rank.
          void deliver().then(() => this.refresh());
        },
        Math.max(0, next.at - Date.now()),
      );
      return () => clearTimeout(timer);
    });
    return () => {
      stop();
      this.invalidate();
    };
  }

  private get isComplete(): boolean {
    return this.hasSeeds && this.daily !== undefined;
  }

  private invalidate(): void {
    this.nextFetch.value = { at: 0 };
  }

  private refresh(): Promise<void> {
    this.fetching ??= this.fetch().finally(() => {
      this.fetching = undefined;
    });
    return this.fetching;
  }

  private async fetch(): Promise<void> {
    try {
      const { id } = await identify();
      const { seeds, daily } = await call("POST /seeds", { body: { game: this.game } });
      const { day, mode, seed, ends_in_ms, streak, best } = daily;
      const [fetchedAt, rank] = [Date.now(), best?.rank];
      const endsAt = fetchedAt + ends_in_ms;
      this.store.update({ seeds, fetchedAt, daily: { day, mode, seed, endsAt, streak, rank } });
      this.wasRefused.value = false;
      this.nextFetch.value = { at: endsAt };
      this.retryMs = RETRY_MS.first;
      void this.fetchBests(id);
    } catch (error) {
      this.wasRefused.value = !isTemporary(error);
      this.nextFetch.value = isTemporary(error) ? { at: Date.now() + this.retryMs } : undefined;
      this.retryMs = Math.min(RETRY_MS.longest, 2 * this.retryMs);
    }
  }

  /** Another device may have set a personal best. */
  private async fetchBests(id: string): Promise<void> {
    const profile = await call("GET /players/{id}", { path: { id } }).catch(() => undefined);
    for (const { run } of profile?.solo.flatMap(({ bests }) => bests) ?? []) {
      if (run.result) offerBest(run.game, run.mode, run.result);
    }
  }
}

export const SEED_CACHES = bySoloGame((game) => new SeedCache(game));
