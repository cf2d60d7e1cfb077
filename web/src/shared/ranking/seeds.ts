import { effect, signal } from "@preact/signals";
import { RANKED_MODES } from "#generated/types/constants";
import type { Daily, Seeds } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { call } from "../net/api";
import { ban, identify, recognise } from "../net/identity";
import { deliver, lastAnswer } from "./outbox";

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
  private playerId: string | undefined;
  private isFetching = false;
  private timer: number | undefined;
  private readonly life = new AbortController();

  constructor(private readonly game: SoloGame) {
    const refresh = (): void => void deliver().then(() => this.fetch());
    addEventListener("online", refresh, this.life);
    // Another tab may have signed in or out.
    addEventListener("focus", () => this.checkPlayer(), this.life);
    const stop = effect(() => {
      const answer = lastAnswer.value;
      const isRoutine = answer?.state === "checked" && answer.checked.run.board !== "daily";
      // Otherwise the streak and the day's best have changed, or these seeds are no good.
      if (!isRoutine) void this.fetch();
    });
    this.life.signal.addEventListener("abort", stop);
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

  private async checkPlayer(): Promise<void> {
    const isAnother = await recognise().then(
      (player) => player?.id !== this.playerId,
      () => false,
    );
    if (isAnother) await this.fetch();
  }

  private async fetch(): Promise<void> {
    if (this.isFetching || this.life.signal.aborted) return;
    this.isFetching = true;
    let nextMs = RETRY_MS;
    try {
      this.playerId = (await identify()).id;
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
    if (this.life.signal.aborted || ban.peek()) return;
    this.timer = setTimeout(() => this.fetch(), nextMs);
  }
}
