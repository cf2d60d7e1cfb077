import { effect, signal } from "@preact/signals";
import { RANKED_MODES } from "#generated/types/constants";
import type { Daily, Seeds } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { call } from "../net/api";
import { identify } from "../net/identity";
import { deliver, lastChecked } from "./outbox";

/** Asks for more while a few quick restarts are still covered. */
const LOW = 4;
const RETRY_MS = 30_000;

export function isRanked(game: SoloGame, mode: string): boolean {
  return RANKED_MODES[game].includes(mode);
}

/** Seeds from the server, fetched ahead so that no game waits for one. */
export class SeedSupply {
  readonly daily = signal<Daily>();
  private seeds: bigint[] = [];
  private isFetching = false;
  private timer: number | undefined;
  private readonly life = new AbortController();

  constructor(private readonly game: SoloGame) {
    const refresh = (): void => void deliver().then(() => this.fetch());
    addEventListener("online", refresh, this.life);
    const stop = effect(() => {
      // The streak and the day's best have changed.
      if (lastChecked.value?.run.board === "daily") void this.fetch();
    });
    this.life.signal.addEventListener("abort", stop);
    void this.fetch();
    void deliver();
  }

  take(mode: string): bigint | undefined {
    if (!isRanked(this.game, mode)) return undefined;
    const seed = this.seeds.shift();
    if (this.seeds.length <= LOW) void this.fetch();
    return seed;
  }

  close(): void {
    this.life.abort();
    clearTimeout(this.timer);
  }

  private async fetch(): Promise<void> {
    if (this.isFetching || this.life.signal.aborted) return;
    this.isFetching = true;
    let nextMs = RETRY_MS;
    try {
      await identify();
      const { seeds, daily } = await call<Seeds>("POST", "seeds", { game: this.game });
      // Those in hand may be old, or belong to whoever was signed in before.
      this.seeds = seeds.map(BigInt);
      this.daily.value = daily;
      nextMs = daily.ends_in_ms + 1_000;
    } catch {
      // Games are unranked until the server is back.
    }
    this.isFetching = false;
    clearTimeout(this.timer);
    if (!this.life.signal.aborted) this.timer = setTimeout(() => this.fetch(), nextMs);
  }
}
