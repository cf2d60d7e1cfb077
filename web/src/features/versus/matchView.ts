import { type Signal, signal } from "@preact/signals";
import { VERSUS } from "#generated/types/constants";
import type { Score } from "#generated/types/versus";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { GameLoop } from "#lib/play/gameLoop";
import type { Boards, BoardView, GameAdapter, Miniature, OpenedMatch } from "./adapter";

/** As the main seat, it has no board shown large or heard. */
export const NO_SEAT = -1;

/** Shows every board of a match, live or replayed. */
export class MatchView {
  readonly boardViews: readonly BoardView[];
  /** In a large match, these stand for every board but the main one. */
  readonly miniatures: readonly Miniature[] | undefined;
  readonly score: Signal<Score>;
  readonly round = signal(0);
  /** The seat whose board is shown largest, and heard. */
  readonly mainSeat = signal(0);
  /** Rises whenever a board is replaced, or jumps in time. */
  readonly jumps = signal(0);
  readonly soundPlayer: SoundPlayer;
  readonly loop: GameLoop;
  private readonly boards: Boards;
  private drawnMainSeat = 0;

  /** `advance` moves the boards on at each frame, and returns whether they will move again. */
  constructor(
    readonly adapter: GameAdapter,
    { boards, boardView, miniature }: OpenedMatch<Boards, never>,
    seats: number,
    advance: (now: number, elapsed: number) => boolean,
  ) {
    this.boards = boards;
    this.score = signal(boards.score());
    this.soundPlayer = new SoundPlayer(adapter.game);
    this.loop = new GameLoop((now, elapsed) => {
      const isMoving = advance(now, elapsed);
      return this.draw(now) || isMoving;
    });
    this.boardViews = Array.from({ length: seats }, (_, seat) => boardView(seat, this.loop.redraw));
    const isLarge = miniature && seats >= VERSUS.largeFrom;
    this.miniatures = isLarge ? this.boardViews.map((_, seat) => miniature(seat)) : undefined;
  }

  /** Makes a board the main one. A replay may be standing still, and so be drawing nothing. */
  watch(seat: number): void {
    this.mainSeat.value = seat;
    this.loop.redraw();
  }

  readScore(): void {
    const score = this.boards.score();
    if (JSON.stringify(score) !== JSON.stringify(this.score.value)) this.score.value = score;
    this.round.value = this.boards.round();
  }

  dispose(): void {
    this.loop.dispose();
    this.boards.free();
  }

  /** Returns whether an effect needs more frames. */
  private draw(now: number): boolean {
    if (this.jumps.value !== this.boards.jumps()) for (const view of this.boardViews) view.reset();
    this.jumps.value = this.boards.jumps();
    // Until the first round the boards are placeholders, whose countdown must not be shown.
    if (this.round.value === 0) return false;
    const mainSeat = this.mainSeat.value;
    // A miniature has had that board's events until now.
    if (this.miniatures && mainSeat !== this.drawnMainSeat) this.boardViews[mainSeat]?.reset();
    this.drawnMainSeat = mainSeat;
    let needsMore = false;
    this.boardViews.forEach((view, seat) => {
      const isMain = seat === mainSeat;
      if (this.miniatures && !isMain) this.miniatures[seat]?.present();
      else needsMore = view.present(now, isMain ? this.soundPlayer : undefined) || needsMore;
    });
    return needsMore;
  }
}
