import { effect, signal } from "@preact/signals";
import { computer } from "#lib/bot/remote";
import { isInPlay } from "#lib/browser/attention";
import { randomSeed } from "#lib/random/random";
import { fromBase64, toBase64 } from "#lib/storage/base64";
import { messageOf } from "#lib/text/format";
import type { GameAdapter } from "./adapter";
import { LiveMatch } from "./live";
import { saveMatch } from "./savedMatch";

const TURN_GAP_MS = 45;
/**
 * A closing page cannot wait for the worker, so the match is saved as it goes: this often, or less
 * often once it is so long that saving would take a share of the frames.
 */
const SAVING = { gapMs: 400, bytesAMs: 100 };

export interface Lineup {
  readonly levels: readonly number[];
  readonly firstTo: number;
  /** Where to carry on from, if the match was saved. */
  readonly snapshot?: string;
}

/** A match that a Web Worker referees, and plays the other seats of. It can be paused. */
export class ComputerMatch extends LiveMatch {
  readonly isPaused = signal(false);
  readonly problem = signal<string>();
  private readonly release = computer.hold();
  private readonly stopReporting = effect(() => {
    isInPlay.value = this.isPlaying;
  });
  private isAsking = true;
  private askedAt = -Infinity;
  private saveAt = 0;

  constructor(
    adapter: GameAdapter,
    private readonly lineup: Lineup,
  ) {
    super(adapter, lineup.levels.length + 1);
    this.open().catch((error: unknown) => this.fail(error));
  }

  override pause(): void {
    if (this.score.value.last) return;
    this.send("release_all", performance.now());
    if (this.isRunning.value && !this.isAsking) this.ask(this.clock.read(performance.now()), true);
    this.isRunning.value = false;
    this.isPaused.value = true;
  }

  override run(): void {
    this.isPaused.value = false;
    super.run();
  }

  async replay(names: string[]): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await computer.call("matchReplay", names));
  }

  override dispose(): void {
    this.release();
    this.stopReporting();
    isInPlay.value = false;
    super.dispose();
  }

  protected override exchange(now: number): void {
    if (!this.isAsking && now - this.askedAt >= TURN_GAP_MS) this.ask(now, now >= this.saveAt);
  }

  private async open(): Promise<void> {
    const { levels, firstTo, snapshot } = this.lineup;
    const [game, bots] = [this.adapter.game, new Uint8Array(levels)];
    this.isPaused.value = snapshot !== undefined;
    await computer.call("openMatch", game, bots, firstTo, randomSeed());
    if (snapshot !== undefined) {
      const bulletin = await computer.call("restoreMatch", fromBase64(snapshot));
      if (bulletin) this.hear(bulletin);
    }
    this.isAsking = false;
    if (!this.isPaused.value && !this.isDisposed) this.run();
  }

  private ask(now: number, saves: boolean): void {
    [this.isAsking, this.askedAt] = [true, now];
    this.takeTurn(now, saves).catch((error: unknown) => this.fail(error));
  }

  private async takeTurn(now: number, saves: boolean): Promise<void> {
    const bulletin = await computer.call("playOn", this.boards.flush(), now);
    this.isAsking = false;
    // The worker may hold the next match by now.
    if (this.isDisposed) return;
    if (bulletin) this.hear(bulletin);
    if (this.score.value.last) saveMatch(this.adapter.game, null);
    else if (saves || this.isPaused.value) await this.save(now);
  }

  private async save(now: number): Promise<void> {
    this.saveAt = now + SAVING.gapMs;
    const bytes = await computer.call("matchSnapshot", now);
    if (!bytes || this.isDisposed || this.score.value.last) return;
    this.saveAt = now + Math.max(SAVING.gapMs, bytes.length / SAVING.bytesAMs);
    const match = { ...this.lineup, levels: [...this.lineup.levels], snapshot: toBase64(bytes) };
    saveMatch(this.adapter.game, match);
  }

  private fail(error: unknown): void {
    this.isRunning.value = false;
    this.problem.value = messageOf(error);
  }
}
