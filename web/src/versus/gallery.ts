import { batch, type Signal, signal } from "@preact/signals";
import type { Score } from "#generated/types/versus";
import { Speaker } from "#shared/audio/speaker";
import type { Boards, Face, Kit, Opened } from "./kit";

/** Shows every board of a match, and asks for a frame only while something moves. */
export abstract class Gallery<Kind extends Boards = Boards> {
  readonly faces: readonly Face[];
  readonly score: Signal<Score>;
  readonly round = signal(0);
  /** The board that is shown largest, and heard. */
  readonly hero = signal(0);
  /** Rises whenever a board is replaced, or jumps. */
  readonly jumps = signal(0);
  readonly speaker: Speaker;
  protected readonly boards: Kind;
  protected isDisposed = false;
  private frameRequest = 0;

  protected constructor(
    readonly kit: Kit,
    opened: Opened<Kind, never>,
    seats: number,
  ) {
    this.boards = opened.boards;
    this.score = signal(this.boards.score());
    this.speaker = new Speaker(kit.game);
    this.faces = Array.from({ length: seats }, (_, seat) => opened.face(seat, () => this.redraw()));
  }

  /** Moves the boards on, and returns whether they will move again. */
  protected abstract step(now: number): boolean;

  choose(seat: number): void {
    this.hero.value = seat;
  }

  redraw(): void {
    if (!this.isDisposed) this.frameRequest ||= requestAnimationFrame(this.frame);
  }

  dispose(): void {
    this.isDisposed = true;
    cancelAnimationFrame(this.frameRequest);
    this.boards.free();
  }

  protected readScore(): void {
    const score = this.boards.score();
    if (JSON.stringify(score) !== JSON.stringify(this.score.value)) this.score.value = score;
    this.round.value = this.boards.round();
  }

  private readonly frame = (now: number): void => {
    this.frameRequest = 0;
    batch(() => {
      const isMoving = this.step(now);
      if (this.jumps.value !== this.boards.jumps()) for (const face of this.faces) face.reset();
      this.jumps.value = this.boards.jumps();
      // Until the first round there are only stand-ins, whose countdown must not be called.
      const faces = this.round.value > 0 ? this.faces : [];
      const effects = faces.map((face, seat) =>
        face.present(now, seat === this.hero.value ? this.speaker : undefined),
      );
      if (isMoving || effects.includes(true)) this.redraw();
    });
  };
}
