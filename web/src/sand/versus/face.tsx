import { computed, signal } from "@preact/signals";
import { ChevronsDown } from "lucide-preact";
import type { VNode } from "preact";
import { SAND } from "#generated/types/constants";
import type { Event, Input } from "#generated/types/sand";
import type { Speaker } from "#shared/audio/speaker";
import { Callout } from "#shared/play/Callout";
import type { Grip } from "#shared/play/hands";
import { type Face, NO_METER } from "../../versus/kit";
import { memory } from "../../versus/rules";
import { Dampness, NextPiece } from "../gauges";
import { Presenter, type SandBoard } from "../presenter";
import { useField } from "../useField";

/** Every board of a match: each method of one board, for the seat given. */
type Boards = { [Method in keyof SandBoard]: (seat: number) => ReturnType<SandBoard[Method]> } & {
  takeEvents(seat: number): Event[];
};

export class SandFace implements Face<Input> {
  private readonly presenter: Presenter;
  readonly progress = computed(() => {
    const { meter, tally, seconds_played } = this.presenter.status.value;
    return { meter: meter ?? NO_METER, pieces: tally.pieces, seconds: seconds_played };
  });
  private grip: Grip<Input> | undefined;

  constructor(
    private readonly boards: Boards,
    private readonly seat: number,
    redraw: () => void,
  ) {
    const board: SandBoard = {
      status: () => boards.status(seat),
      hasNewStatus: () => boards.hasNewStatus(seat),
      revision: () => boards.revision(seat),
      height: () => boards.height(seat),
      paintCells: () => boards.paintCells(seat),
      paintPiece: () => boards.paintPiece(seat),
    };
    this.presenter = new Presenter(board, signal(), redraw, { isMatch: true });
  }

  reset(): void {
    this.presenter.reset();
  }

  present(now: number, speaker: Speaker | undefined): boolean {
    for (const event of this.boards.takeEvents(this.seat)) {
      this.presenter.react(event, now, { speaker, isFelt: this.grip !== undefined });
    }
    return this.presenter.draw(now);
  }

  render(grip: Grip<Input> | undefined): VNode {
    this.grip = grip;
    return <Parts presenter={this.presenter} grip={grip} />;
  }
}

function Parts({ presenter, grip }: { presenter: Presenter; grip?: Grip<Input> }): VNode {
  const field = useField(presenter, memory, grip);
  const { damp, next, pour_x, meter } = presenter.status.value;
  return (
    <>
      <div class="well pit">
        <div class="sand-field" ref={field} role="img" aria-label="The sand" />
        {pour_x !== null && (
          <div
            class="spout"
            style={{ left: `${(pour_x / SAND.width) * 100}%` }}
            data-ready={Boolean(meter?.ready)}
          >
            <ChevronsDown role="img" aria-label="Grey sand will pour here" />
          </div>
        )}
        <Callout shout={presenter.shout} />
      </div>
      <div class="tray hold">
        <Dampness damp={damp} />
      </div>
      <div class="tray next">
        <NextPiece next={next} />
      </div>
    </>
  );
}
