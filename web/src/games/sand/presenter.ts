import { type Signal, signal } from "@preact/signals";
import type { Event, Status } from "#generated/types/sand";
import type { Picture } from "#lib/graphics/canvas";
import type { CalloutText } from "#lib/play/callouts";
import type { SandSource } from "./draw/reader";
import type { Scene } from "./draw/scene";
import { Feedback, type Outputs } from "./feedback";

export interface SandBoard extends SandSource {
  status(): Status;
  hasNewStatus(): boolean;
}

/** Turns one board, solo or in a match, into pictures, sound and words. */
export class Presenter {
  readonly callout = signal<CalloutText>();
  /** What the panels show. */
  readonly status: Signal<Status>;
  private readonly feedback: Feedback;
  private scene: Scene | undefined;

  constructor(
    private board: SandBoard,
    readonly redraw: () => void,
    { isMatch = false } = {},
  ) {
    this.status = signal(board.status());
    this.feedback = new Feedback(this.callout, isMatch, () => this.hasGotDamper());
  }

  showOn(scene: Scene): void {
    this.scene = scene;
    this.redraw();
  }

  /** The sand as it lies, to share. */
  picture(): Picture {
    return this.scene?.picture(this.board) ?? document.createElement("canvas");
  }

  /** Draws at once, for a canvas that resizing has just wiped. */
  repaint(): void {
    this.scene?.draw(this.board, this.status.peek(), performance.now());
  }

  /** Clears the effects, since the board has been replaced or has jumped in time. */
  reset(board: SandBoard = this.board): void {
    this.board = board;
    this.scene?.reset();
    this.callout.value = undefined;
    this.status.value = board.status();
  }

  react(event: Event, now: number, outputs: Outputs): void {
    this.scene?.react(event, now);
    this.feedback.react(event, now, outputs);
  }

  /** Returns whether an effect needs more frames. */
  draw(now: number): boolean {
    if (this.board.hasNewStatus()) this.status.value = this.board.status();
    return this.scene?.draw(this.board, this.status.value, now) ?? false;
  }

  /** The board tells of a new status only once, so the one that is read here is kept. */
  private hasGotDamper(): boolean {
    const before = this.status.peek().damp;
    this.status.value = this.board.status();
    return this.status.peek().damp > before;
  }
}
