import { batch, type Signal, signal } from "@preact/signals";
import type { Score } from "#generated/types/versus";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import type { Boards, BoardView, GameAdapter, OpenedMatch } from "./adapter";

/** Shows every board of a match, and asks for a frame only while something moves. */
export abstract class MatchView<Kind extends Boards = Boards> {
  readonly boardViews: readonly BoardView[];
  readonly score: Signal<Score>;
  readonly round = signal(0);
  /** The board that is shown largest, and heard. */
  readonly hero = signal(0);
  /** Rises whenever a board is replaced, or jumps. */
  readonly jumps = signal(0);
  readonly soundPlayer: SoundPlayer;
  protected readonly boards: Kind;
  protected isDisposed = false;
  private frameRequest = 0;

  protected constructor(
    readonly adapter: GameAdapter,
    opened: OpenedMatch<Kind, never>,
    seats: number,
  ) {
    this.boards = opened.boards;
    this.score = signal(this.boards.score());
    this.soundPlayer = new SoundPlayer(adapter.game);
    this.boardViews = Array.from({ length: seats }, (_, seat) =>
      opened.boardView(seat, () => this.redraw()),
    );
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
      if (this.jumps.value !== this.boards.jumps())
        for (const boardView of this.boardViews) boardView.reset();
      this.jumps.value = this.boards.jumps();
      // Until the first round there are only stand-ins, whose countdown must not be called.
      const boardViews = this.round.value > 0 ? this.boardViews : [];
      const effects = boardViews.map((boardView, seat) =>
        boardView.present(now, seat === this.hero.value ? this.soundPlayer : undefined),
      );
      if (isMoving || effects.includes(true)) this.redraw();
    });
  };
}
