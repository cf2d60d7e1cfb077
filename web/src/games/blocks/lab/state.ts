import { signal } from "@preact/signals";
import { Hinter } from "#features/solo/hinter";
import type { Coach } from "#generated/coach/rules";
import type { Edit } from "#generated/types/blocks";
import type { Way } from "#generated/types/coach";
import { coach } from "../coach/remote";
import type { BlocksSolo } from "../solo";

/** What the lab's tools and its overlay on the board share. */
export class LabState {
  readonly isPainting = signal(false);
  readonly showsClears = signal(false);
  readonly dialog = signal<"queue" | "odds" | "export">();
  /** As last typed, for the queue and the odds alike. */
  readonly pattern = signal("");
  readonly clears: Hinter<Way[], Coach>;

  constructor(readonly solo: BlocksSolo) {
    this.clears = new Hinter(
      async () => coach,
      (worker) => worker.call("perfectClears", solo.session.board.engine.record()),
    );
  }

  /** The settled blocks as text, top row first. */
  get field(): string {
    return this.solo.presenter.view.value.rows.toReversed().join("\n");
  }

  edit(...edits: Edit[]): void {
    const { session } = this.solo;
    // Going to another window for something to paste pauses the game.
    if (session.stage.value === "paused") session.resume();
    for (const edit of edits) session.board.send({ edit }, performance.now());
  }
}
