/** Below about 25 frames a second. A screen that saves power at 30 is left alone. */
const SLOW_FRAME_MS = 40;
const PATIENCE_MS = 1_500;

/** Notices drawing that stays too slow, and forgives a single stall. */
export class FrameWatch {
  private lastDraw: number | undefined;
  private debt = 0;

  /** Call on every frame of play. */
  isTooSlow(now: number, drew: boolean): boolean {
    const gap = now - (this.lastDraw ?? now);
    if (this.lastDraw !== undefined) {
      const cost = gap > SLOW_FRAME_MS ? Math.min(gap, PATIENCE_MS / 4) : -gap;
      this.debt = Math.max(0, this.debt + cost);
    }
    this.lastDraw = drew ? now : undefined;
    return this.debt >= PATIENCE_MS;
  }
}
