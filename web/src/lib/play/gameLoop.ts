// The one frame loop. Solo games, matches, replays and the hub's demos each give it a function to
// call. It also keeps game time, which leaves out pauses.

import { batch, signal } from "@preact/signals";

/** A hidden page gets no frames, and a replay on it should carry on from where it was. */
const MAX_ELAPSED_MS = 250;

/**
 * Advances and draws. `now` is on the `performance.now()` clock, and `elapsed` is the time since
 * the last frame, or 0 if the loop was idle. Returns whether another frame is needed.
 */
type OnFrame = (now: number, elapsed: number) => boolean;

export interface FrameClock {
  now(): number;
  request(callback: (now: number) => void): number;
  cancel(request: number): void;
}

const BROWSER_CLOCK: FrameClock = {
  now: () => performance.now(),
  request: (callback) => requestAnimationFrame(callback),
  cancel: (request) => cancelAnimationFrame(request),
};

/** Asks for frames only while something moves, so a still screen costs no CPU. */
export class GameLoop {
  /** Whether game time is passing. */
  readonly isRunning = signal(false);
  isDisposed = false;
  private gameTime = 0;
  private startedAt = 0;
  private lastFrameAt: number | undefined;
  private request = 0;

  constructor(
    private readonly onFrame: OnFrame,
    private readonly clock: FrameClock = BROWSER_CLOCK,
  ) {}

  /** Starts game time, by default from its last reading. */
  run(from: number = this.gameTime): void {
    this.gameTime = from;
    this.startedAt = this.clock.now() - from;
    this.isRunning.value = true;
    this.redraw();
  }

  pause(): void {
    this.isRunning.value = false;
  }

  /** The game time of a moment, in whole milliseconds. It is never less than the last reading. */
  timeAt(moment: number = this.clock.now()): number {
    if (this.isRunning.peek()) {
      this.gameTime = Math.max(this.gameTime, Math.floor(moment - this.startedAt));
    }
    return this.gameTime;
  }

  /** Asks for a frame, unless one is on its way. */
  readonly redraw = (): void => {
    if (!this.isDisposed) this.request ||= this.clock.request(this.frame);
  };

  dispose(): void {
    this.isDisposed = true;
    this.pause();
    this.clock.cancel(this.request);
  }

  private readonly frame = (now: number): void => {
    this.request = 0;
    const elapsed = Math.min(MAX_ELAPSED_MS, now - (this.lastFrameAt ?? now));
    const needsMore = batch(() => this.onFrame(now, elapsed));
    this.lastFrameAt = needsMore ? now : undefined;
    if (needsMore) this.redraw();
  };
}
