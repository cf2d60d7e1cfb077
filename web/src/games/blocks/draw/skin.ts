import type { Event, View } from "#generated/types/blocks";
import { BLOCKS } from "#generated/types/constants";

export const COLUMNS = BLOCKS.columns;

/** One way of drawing the board on a canvas. */
export interface Skin {
  /** In device pixels. */
  resize(width: number, height: number): void;
  react(event: Event, now: number): void;
  /** Returns whether an effect needs more frames. */
  draw(view: View, now: number): boolean;
  /** Clears the effects of the last game. */
  reset(): void;
}
