import { effect, signal } from "@preact/signals";
import { computer } from "#lib/bot/remote";
import { isInPlay } from "#lib/browser/attention";
import { parseRules } from "#lib/matchRules/rules";
import { randomSeed } from "#lib/random/random";
import { fromBase64, toBase64 } from "#lib/storage/base64";
import { messageOf } from "#lib/text/format";
import type { GameAdapter } from "./adapter";
import { LiveMatch } from "./liveMatch";
import { saveMatch } from "./savedMatch";

const TURN_GAP_MS = 45;
/**
 * A closing page cannot wait for the worker, so the match is saved as it goes: this often, or less
 * often once it is so long that saving would slow the frames.
 */
const SAVING = { gapMs: 400, bytesPerMs: 100 };

export interface Lineup {
  readonly levels: readonly number[];
  readonly firstTo: number;
  /** As in a link. */
  readonly rules: string;
  readonly handicap: number;
  /** Where to carry on from, if the match was saved. */
  readonly snapshot?: string;
}

/** A match that a Web Worker referees, and plays the other seats of. It can be paused. */
export class ComputerMatch {
  readonly live: LiveMatch;
  readonly isPaused = signal(false);
  readonly problem = signal<string>();
  private readonly releaseWorker = computer.hold();
  private readonly stopReporting: () => void;
  private isWorkerBusy = true;
  private lastTurnAt = -Infinity;
  private nextSaveAt = 0;

  constructor(
    private readonly adapter: GameAdapter,
    private readonly lineup: Lineup,
  ) {
    this.live = new LiveMatch(adapter, lineup.levels.length + 1, {
      sendPlay: (now) => {
        if (now - this.lastTurnAt >= TURN_GAP_MS) this.takeTurn(now).catch(this.fail);
      },
      setTargeting: (targeting) => void computer.call("setTargeting", targeting).catch(this.fail),
    });
    this.stopReporting = effect(() => {
      isInPlay.value = this.live.isPlaying;
    });
    this.open().catch(this.fail);
  }

  pause(): void {
    const { loop, score } = this.live.view;
    if (score.value.last) return;
    this.live.send("release_all", performance.now());
    if (loop.isRunning.value) this.takeTurn(loop.timeAt()).catch(this.fail);
    loop.pause();
    this.isPaused.value = true;
  }

  resume(): void {
    this.isPaused.value = false;
    this.live.view.loop.run();
  }

  async replay(names: string[]): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(await computer.call("matchReplay", names));
  }

  dispose(): void {
    this.releaseWorker();
    this.stopReporting();
    isInPlay.value = false;
    this.live.dispose();
  }

  private async open(): Promise<void> {
    const { levels, firstTo, handicap, snapshot } = this.lineup;
    const [game, bots] = [this.adapter.game, new Uint8Array(levels)];
    this.isPaused.value = snapshot !== undefined;
    const { rules } = parseRules(game, this.lineup.rules);
    await computer.call("openMatch", game, bots, firstTo, randomSeed(), rules, handicap);
    if (snapshot !== undefined) {
      const bulletin = await computer.call("restoreMatch", fromBase64(snapshot));
      if (bulletin) this.live.receive(bulletin);
    }
    this.isWorkerBusy = false;
    if (!this.isPaused.value && !this.live.view.loop.isDisposed) this.resume();
  }

  /** Sends the player's inputs to the worker, which plays the bots up to `now`. */
  private async takeTurn(now: number): Promise<void> {
    if (this.isWorkerBusy) return;
    const { loop, score } = this.live.view;
    [this.isWorkerBusy, this.lastTurnAt] = [true, now];
    const bulletin = await computer.call("playOn", this.live.boards.flush(), now);
    this.isWorkerBusy = false;
    // The worker may hold the next match by now.
    if (loop.isDisposed) return;
    if (bulletin) this.live.receive(bulletin);
    if (score.value.last) saveMatch(this.adapter.game, null);
    else if (now >= this.nextSaveAt || this.isPaused.value) await this.save(now);
  }

  private async save(now: number): Promise<void> {
    const { loop, score } = this.live.view;
    this.nextSaveAt = now + SAVING.gapMs;
    const bytes = await computer.call("matchSnapshot", now);
    if (!bytes || loop.isDisposed || score.value.last) return;
    this.nextSaveAt = now + Math.max(SAVING.gapMs, bytes.length / SAVING.bytesPerMs);
    const levels = [...this.lineup.levels];
    saveMatch(this.adapter.game, { ...this.lineup, levels, snapshot: toBase64(bytes) });
  }

  private readonly fail = (error: unknown): void => {
    this.live.view.loop.pause();
    this.problem.value = messageOf(error);
  };
}
