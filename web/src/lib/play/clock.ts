/** Turns moments on the `performance.now()` clock into game time, which leaves out pauses. */
export class GameClock {
  private origin = 0;

  /** `latest` is the game time to carry on from. */
  constructor(private latest: number) {}

  /** Carries on from the latest game time read. */
  resume(now: number): void {
    this.origin = now - this.latest;
  }

  /** Whole milliseconds, never fewer than at the last reading. */
  read(now: number): number {
    this.latest = Math.max(this.latest, Math.floor(now - this.origin));
    return this.latest;
  }
}
