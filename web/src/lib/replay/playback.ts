import { signal } from "@preact/signals";
import type { Run } from "#generated/types/protocol";
import type { Engine } from "#lib/wasm/engine";

const SPEEDS = [1, 2, 4, 0.25, 0.5];

type Recording = Pick<Engine, "advanceTo" | "seek" | "index" | "duration"> &
  Partial<Pick<Engine, "isOver">>;

/** Plays, pauses and seeks a replay. */
export class Playback {
  readonly position = signal(0);
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  readonly duration: number;
  private readonly landings: Uint32Array;

  /** `run` is given for a replay that the server has. */
  constructor(
    private readonly engine: Recording,
    readonly replay: Uint8Array<ArrayBuffer>,
    readonly run: Run | undefined,
    private readonly redraw: (hasJumped: boolean) => void,
  ) {
    this.duration = engine.duration();
    this.landings = engine.index();
  }

  get canTakeOver(): boolean {
    // Subscribes the caller to the position.
    void this.position.value;
    return this.engine.isOver?.() === false;
  }

  toggle(): void {
    if (this.position.value >= this.duration) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
    this.redraw(false);
  }

  seek(millis: number): void {
    const position = Math.min(this.duration, Math.max(0, Math.floor(millis)));
    this.engine.seek(position);
    this.position.value = position;
    this.redraw(true);
  }

  /** Pauses just after the next or the previous piece has landed. */
  step(direction: -1 | 1): void {
    const now = Math.floor(this.position.value);
    this.isPlaying.value = false;
    if (direction > 0) this.seek(this.landings.find((at) => at > now) ?? this.duration);
    else this.seek(this.landings.findLast((at) => at < now) ?? 0);
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length] ?? 1;
  }

  /** Returns whether it is still playing. */
  advance(elapsed: number): boolean {
    if (!this.isPlaying.value) return false;
    const position = Math.min(this.duration, this.position.value + elapsed * this.speed.value);
    this.engine.advanceTo(Math.floor(position));
    this.position.value = position;
    this.isPlaying.value = position < this.duration;
    return this.isPlaying.value;
  }
}
