import { signal } from "@preact/signals";
import { computer } from "#shared/computer/remote";
import { messageOf } from "#shared/format";
import { randomSeed } from "#shared/wasm";
import type { Kit } from "./kit";
import { LiveMatch } from "./live";

const TURN_GAP_MS = 45;

export interface Lineup {
  readonly levels: readonly number[];
  readonly firstTo: number;
}

/** A match that a Web Worker referees, and plays the other seats of. It can be paused. */
export class ComputerMatch extends LiveMatch {
  readonly isPaused = signal(false);
  readonly problem = signal<string>();
  private readonly release = computer.hold();
  private isAsking = true;
  private askedAt = -Infinity;

  constructor(kit: Kit, { levels, firstTo }: Lineup) {
    super(kit, levels.length + 1);
    computer.call("openMatch", kit.game, new Uint8Array(levels), firstTo, randomSeed()).then(
      () => {
        this.isAsking = false;
        if (!this.isPaused.value && !this.isDisposed) this.run();
      },
      (error: unknown) => this.fail(error),
    );
  }

  override pause(): void {
    if (this.score.value.last) return;
    this.send("release_all", performance.now());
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
    super.dispose();
  }

  protected override exchange(now: number): void {
    if (this.isAsking || now - this.askedAt < TURN_GAP_MS) return;
    [this.isAsking, this.askedAt] = [true, now];
    computer.call("playOn", this.boards.flush(), now).then(
      (bulletin) => {
        this.isAsking = false;
        if (bulletin) this.hear(bulletin);
      },
      (error: unknown) => this.fail(error),
    );
  }

  private fail(error: unknown): void {
    this.isRunning.value = false;
    this.problem.value = messageOf(error);
  }
}
