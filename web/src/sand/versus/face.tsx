import { computed, type Signal, signal } from "@preact/signals";
import { ChevronsDown } from "lucide-preact";
import type { VNode } from "preact";
import { SAND } from "#generated/types/constants";
import type { Event, Input, Status } from "#generated/types/sand";
import type { Speaker } from "#shared/audio/speaker";
import { Callout, type Shout } from "#shared/play/Callout";
import type { Grip } from "#shared/play/hands";
import { type Face, NO_METER } from "../../versus/kit";
import { memory } from "../../versus/rules";
import { Announcer } from "../announcer";
import type { SandSource } from "../draw/reader";
import type { Stage } from "../draw/stage";
import { Dampness, NextPiece } from "../gauges";
import { useField } from "../useField";

type Boards = { [Method in keyof SandSource]: (seat: number) => number } & {
  status(seat: number): Status;
  hasNewStatus(seat: number): boolean;
  takeEvents(seat: number): Event[];
};

export class SandFace implements Face<Input> {
  readonly status: Signal<Status>;
  readonly shout = signal<Shout>();
  readonly progress = computed(() => {
    const { meter, tally, seconds_played } = this.status.value;
    return { meter: meter ?? NO_METER, pieces: tally.pieces, seconds: seconds_played };
  });
  private readonly announcer = new Announcer(this.shout, true);
  private readonly source: SandSource;
  private stage: Stage | undefined;
  private grip: Grip<Input> | undefined;

  constructor(
    private readonly boards: Boards,
    private readonly seat: number,
    readonly redraw: () => void,
  ) {
    this.status = signal(boards.status(seat));
    this.source = {
      revision: () => boards.revision(seat),
      height: () => boards.height(seat),
      paintCells: () => boards.paintCells(seat),
      paintPiece: () => boards.paintPiece(seat),
    };
  }

  showOn(stage: Stage): void {
    this.stage = stage;
    this.redraw();
  }

  repaint(): void {
    this.stage?.draw(this.source, this.status.peek(), performance.now());
  }

  reset(): void {
    this.stage?.reset();
    this.shout.value = undefined;
  }

  present(now: number, speaker: Speaker | undefined): boolean {
    if (this.boards.hasNewStatus(this.seat)) this.status.value = this.boards.status(this.seat);
    for (const event of this.boards.takeEvents(this.seat)) {
      this.stage?.react(event, now);
      this.announcer.react(event, now, { speaker, isFelt: this.grip !== undefined });
    }
    return this.stage?.draw(this.source, this.status.value, now) ?? false;
  }

  render(grip: Grip<Input> | undefined): VNode {
    this.grip = grip;
    return <Parts face={this} grip={grip} />;
  }
}

function Parts({ face, grip }: { face: SandFace; grip: Grip<Input> | undefined }): VNode {
  const field = useField(face, memory, grip);
  const { damp, next, pour_x, meter } = face.status.value;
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
        <Callout shout={face.shout} />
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
