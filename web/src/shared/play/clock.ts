/** Turns moments on the `performance.now()` clock into game time, which leaves out pauses. */
export class GameClock {
  private origin = 0;
  private latest = 0;

  /** Carries on from the latest game time read, or starts from 0. */
  resume(now: number): void {
    this.origin = now - this.latest;
  }

  /** Whole milliseconds, never fewer than at the last reading. */
  read(now: number): number {
    this.latest = Math.max(this.latest, Math.floor(now - this.origin));
    return this.latest;
  }
}
