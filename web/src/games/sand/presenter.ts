import { type Signal, signal } from "@preact/signals";
import type { Event, Status } from "#generated/types/sand";
import type { CalloutText } from "#lib/play/callouts";
import { Announcer, type Audience } from "./announcer";
import type { SandSource } from "./draw/reader";
import type { Scene } from "./draw/scene";

export interface SandBoard extends SandSource {
  status(): Status;
  hasNewStatus(): boolean;
}

/** Turns one board, solo or in a match, into pictures, sound and words. */
export class Presenter {
  /** What the panels show. */
  readonly status: Signal<Status>;
  private readonly announcer: Announcer;
  private scene: Scene | undefined;

  constructor(
    private board: SandBoard,
    readonly callout: Signal<CalloutText | undefined>,
    readonly redraw: () => void,
    { isMatch = false } = {},
  ) {
    this.status = signal(board.status());
    this.announcer = new Announcer(callout, isMatch);
  }

  showOn(scene: Scene): void {
    this.scene = scene;
    this.redraw();
  }

  /** Draws at once, for a canvas that resizing has just wiped. */
  repaint(): void {
    this.scene?.draw(this.board, this.status.peek(), performance.now());
  }

  /** Forgets what was on the screen, since the board is another or has jumped in time. */
  reset(board: SandBoard = this.board): void {
    this.board = board;
    this.scene?.reset();
    this.callout.value = undefined;
    this.status.value = board.status();
  }

  react(event: Event, now: number, audience: Audience): void {
    this.scene?.react(event, now);
    this.announcer.react(event, now, audience);
  }

  /** Returns whether an effect needs more frames. */
  draw(now: number): boolean {
    if (this.board.hasNewStatus()) this.status.value = this.board.status();
    return this.scene?.draw(this.board, this.status.value, now) ?? false;
  }
}
