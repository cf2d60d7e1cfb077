import { computed } from "@preact/signals";
import { ChevronsDown } from "lucide-preact";
import type { VNode } from "preact";
import { type BoardView, NO_METER } from "#features/versus/adapter";
import { memory } from "#features/versus/rules";
import { SAND } from "#generated/types/constants";
import type { Event, Input } from "#generated/types/sand";
import type { SoundPlayer } from "#lib/audio/soundPlayer";
import type { Picture } from "#lib/graphics/canvas";
import { Callout } from "#lib/play/Callout";
import type { PointerTarget } from "#lib/play/controller";
import { sandText } from "#lib/text/sand";
import { Dampness, NextPiece, Weather } from "../gauges";
import { Presenter, type SandBoard } from "../presenter";
import { useField } from "../useField";

/** Every board of a match: each method of one board, for the seat given. */
type Boards = { [Method in keyof SandBoard]: (seat: number) => ReturnType<SandBoard[Method]> } & {
  takeEvents(seat: number): Event[];
};

export class SandBoardView implements BoardView<Input> {
  private readonly presenter: Presenter;
  readonly progress = computed(() => {
    const { meter, tally, seconds_played } = this.presenter.status.value;
    return { meter: meter ?? NO_METER, pieces: tally.pieces, seconds: seconds_played };
  });
  private pointerTarget: PointerTarget<Input> | undefined;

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
      paintReaches: () => boards.paintReaches(seat),
      paintPiece: () => boards.paintPiece(seat),
    };
    this.presenter = new Presenter(board, redraw, { isMatch: true });
  }

  reset(): void {
    this.presenter.reset();
  }

  present(now: number, soundPlayer: SoundPlayer | undefined): boolean {
    for (const event of this.boards.takeEvents(this.seat)) {
      this.presenter.react(event, now, { soundPlayer, vibrates: this.pointerTarget !== undefined });
    }
    return this.presenter.draw(now);
  }

  picture(): Picture {
    return this.presenter.picture();
  }

  render(pointerTarget: PointerTarget<Input> | undefined): VNode {
    this.pointerTarget = pointerTarget;
    return <Parts presenter={this.presenter} pointerTarget={pointerTarget} />;
  }
}

function Parts({
  presenter,
  pointerTarget,
}: {
  presenter: Presenter;
  pointerTarget?: PointerTarget<Input>;
}): VNode {
  const field = useField(presenter, memory, pointerTarget);
  const { level, damp, next, pour_x, meter } = presenter.status.value;
  return (
    <>
      <div class="well sand-well">
        <Weather level={level} damp={damp} />
        <div class="sand-field" ref={field} role="img" aria-label={sandText.field} />
        {pour_x !== null && (
          <div
            class="pour-marker"
            style={{ left: `${(pour_x / SAND.width) * 100}%` }}
            data-ready={Boolean(meter?.ready)}
          >
            <ChevronsDown role="img" aria-label={sandText.pourMarker} />
          </div>
        )}
        <Callout callout={presenter.callout} />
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
