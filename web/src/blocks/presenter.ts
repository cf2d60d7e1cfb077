import { type Signal, signal } from "@preact/signals";
import type { Event, View } from "#generated/types/blocks";
import type { Speaker } from "#shared/audio/speaker";
import type { Shout } from "#shared/play/shouts";
import type { Skin } from "./draw/skin";
import { shoutAfter } from "./shouts";
import { SOUNDS, soundOf } from "./sounds";

const WARNING_GAP_MS = 4_000;

interface Frame {
  readonly view: View;
  readonly events: readonly Event[];
  readonly speaker: Speaker | undefined;
  /** How far the panels may lag behind the board, which spares drawing them on every frame. */
  readonly panelLagMs: number;
}

/** Turns one board, solo or in a match, into pictures, sound and words. */
export class Presenter {
  /** What the panels show. */
  readonly view: Signal<View>;
  private skin: Skin | undefined;
  private shownAt = 0;

  constructor(
    view: View,
    readonly shout: Signal<Shout | undefined>,
    readonly redraw: () => void,
  ) {
    this.view = signal(view);
  }

  setSkin(skin: Skin): void {
    this.skin = skin;
    this.redraw();
  }

  /** Forgets what was on the screen, since the board is another or has jumped in time. */
  reset(view: View): void {
    this.skin?.reset();
    this.shout.value = undefined;
    this.view.value = view;
  }

  /** Returns whether an effect needs more frames. */
  present({ view, events, speaker, panelLagMs }: Frame, now: number): boolean {
    for (const event of events) {
      this.skin?.react(event, now);
      this.shout.value = shoutAfter(event, this.shout.value);
      const sound = soundOf(event);
      if (sound) speaker?.play(sound);
    }
    if (view.danger && !this.view.value.danger) speaker?.play(SOUNDS.warning, WARNING_GAP_MS);
    if (now - this.shownAt >= panelLagMs) {
      this.view.value = view;
      this.shownAt = now;
    }
    return this.skin?.draw(view, now) ?? false;
  }
}
