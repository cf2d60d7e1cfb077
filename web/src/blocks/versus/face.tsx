import { computed, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Event, Input, View } from "#generated/types/blocks";
import type { Speaker } from "#shared/audio/speaker";
import { Callout, type Shout } from "#shared/play/Callout";
import type { Grip } from "#shared/play/hands";
import { type Face, NO_METER } from "../../versus/kit";
import { GlassSkin } from "../draw/glass";
import type { Skin } from "../draw/skin";
import { shoutAfter } from "../modes";
import { SOUNDS, soundOf } from "../sounds";
import { Trays } from "../Trays";
import { useBoard } from "../useBoard";

interface Boards {
  view(seat: number): View;
  takeEvents(seat: number): Event[];
}

/** Between events, the panels need to follow only the meter and the figures. */
const PANEL_STEP_MS = 150;

export class BlocksFace implements Face<Input> {
  readonly view: Signal<View>;
  readonly shout = signal<Shout>();
  readonly progress = computed(() => {
    const { meter, tally, elapsed_ms } = this.view.value;
    return { meter: meter ?? NO_METER, pieces: tally.pieces, seconds: elapsed_ms / 1000 };
  });
  private skin: Skin | undefined;
  private shownAt = 0;

  constructor(
    private readonly boards: Boards,
    private readonly seat: number,
    readonly redraw: () => void,
  ) {
    this.view = signal(boards.view(seat));
  }

  setSkin(skin: Skin): void {
    this.skin = skin;
    this.redraw();
  }

  reset(): void {
    this.skin?.reset();
    this.shout.value = undefined;
    this.shownAt = 0;
  }

  present(now: number, speaker: Speaker | undefined): boolean {
    const [view, events] = [this.boards.view(this.seat), this.boards.takeEvents(this.seat)];
    for (const event of events) {
      this.skin?.react(event, now);
      this.shout.value = shoutAfter(event, this.shout.value);
      const sound = soundOf(event);
      if (sound) speaker?.play(sound);
    }
    if (view.danger && !this.view.value.danger) speaker?.play(SOUNDS.warning, 4_000);
    const hasNews = events.some(({ type }) => type !== "shifted" && type !== "soft_dropped");
    if (hasNews || now - this.shownAt >= PANEL_STEP_MS) {
      this.view.value = view;
      this.shownAt = now;
    }
    return this.skin?.draw(view, now) ?? false;
  }

  render(grip: Grip<Input> | undefined): VNode {
    return <Parts face={this} grip={grip} />;
  }
}

function Parts({ face, grip }: { face: BlocksFace; grip: Grip<Input> | undefined }): VNode {
  const { canvas } = useBoard(face, grip?.hands, GlassSkin, grip?.surface);
  return (
    <>
      <div class="well">
        <canvas class="glass" ref={canvas} role="img" aria-label="The board" />
        <Callout shout={face.shout} />
      </div>
      <Trays view={face.view.value} hands={grip?.hands} />
    </>
  );
}
