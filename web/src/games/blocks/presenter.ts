import { type Signal, signal } from "@preact/signals";
import type { Event, Piece, View } from "#generated/types/blocks";
import type { SoundPlayer } from "#lib/audio/soundPlayer";
import { type Picture, sprite } from "#lib/graphics/canvas";
import { preferences } from "#lib/settings/preferences";
import { type BlocksCallout, calloutAfter } from "./callouts";
import { COLUMNS, type Skin } from "./draw/skin";
import { Tiles } from "./draw/tiles";
import { SOUNDS, soundOf } from "./sounds";

const WARNING_GAP_MS = 4_000;
const PICTURE_CELL = 48;

interface Frame {
  readonly view: View;
  readonly events: readonly Event[];
  readonly soundPlayer: SoundPlayer | undefined;
  /** How far the panels may lag behind the board, which spares drawing them on every frame. */
  readonly panelLagMs: number;
}

/** Turns one board, solo or in a match, into pictures, sound and words. */
export class Presenter {
  readonly callout = signal<BlocksCallout>();
  /** What the panels show. */
  readonly view: Signal<View>;
  private skin: Skin | undefined;
  private shownAt = 0;
  private lockedPiece: Piece = "T";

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

  /** The stack in its colours, to share. */
  picture(): Picture {
    const { rows, visible_rows } = this.view.value;
    const tiles = new Tiles(PICTURE_CELL, preferences.value.patterns);
    return sprite(COLUMNS * PICTURE_CELL, visible_rows * PICTURE_CELL, (context) =>
      rows.forEach((row, y) => {
        context.drawImage(tiles.row(row), 0, (visible_rows - 1 - y) * PICTURE_CELL);
      }),
    );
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
      if (event.type === "locked") this.lockedPiece = event.piece;
      this.callout.value = calloutAfter(event, this.callout.value, this.lockedPiece);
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
