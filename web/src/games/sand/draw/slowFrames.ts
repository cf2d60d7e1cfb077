/** Below about 25 frames a second. A screen that saves power at 30 is left alone. */
const SLOW_FRAME_MS = 40;
const MAX_SLOW_MS = 1_500;

/** Notices drawing that stays too slow, but not a single stall. */
export class SlowFrameDetector {
  private lastDraw: number | undefined;
  private slowMs = 0;

  /** Call on every frame of play. */
  isTooSlow(now: number, drew: boolean): boolean {
    const gap = now - (this.lastDraw ?? now);
    if (this.lastDraw !== undefined) {
      const cost = gap > SLOW_FRAME_MS ? Math.min(gap, MAX_SLOW_MS / 4) : -gap;
      this.slowMs = Math.max(0, this.slowMs + cost);
    }
    this.lastDraw = drew ? now : undefined;
    return this.slowMs >= MAX_SLOW_MS;
  }
}
