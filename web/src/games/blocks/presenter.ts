import { type Signal, signal } from "@preact/signals";
import type { Event, View } from "#generated/types/blocks";
import type { SoundPlayer } from "#lib/audio/soundPlayer";
import type { CalloutText } from "#lib/play/callouts";
import { calloutAfter } from "./callouts";
import type { Skin } from "./draw/skin";
import { SOUNDS, soundOf } from "./sounds";

const WARNING_GAP_MS = 4_000;

interface Frame {
  readonly view: View;
  readonly events: readonly Event[];
  readonly soundPlayer: SoundPlayer | undefined;
  /** How far the panels may lag behind the board, which spares drawing them on every frame. */
  readonly panelLagMs: number;
}

/** Turns one board, solo or in a match, into pictures, sound and words. */
export class Presenter {
  readonly callout = signal<CalloutText>();
  /** What the panels show. */
  readonly view: Signal<View>;
  private skin: Skin | undefined;
  private shownAt = 0;

  constructor(
    view: View,
    readonly redraw: () => void,
  ) {
    this.view = signal(view);
  }

  setSkin(skin: Skin): void {
    this.skin = skin;
    this.redraw();
  }

  /** Clears the effects, since the board has been replaced or has jumped in time. */
  reset(view: View): void {
    this.skin?.reset();
    this.callout.value = undefined;
    this.view.value = view;
  }

  /** Returns whether an effect needs more frames. */
  present({ view, events, soundPlayer, panelLagMs }: Frame, now: number): boolean {
    for (const event of events) {
      this.skin?.react(event, now);
      this.callout.value = calloutAfter(event, this.callout.value);
      const sound = soundOf(event);
      if (sound) soundPlayer?.play(sound);
    }
    if (view.danger && !this.view.value.danger) soundPlayer?.play(SOUNDS.warning, WARNING_GAP_MS);
    if (now - this.shownAt >= panelLagMs) {
      this.view.value = view;
      this.shownAt = now;
    }
    return this.skin?.draw(view, now) ?? false;
  }
}
