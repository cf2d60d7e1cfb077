// What is drawn only where sand clears by colour. Places are in grains, with y upward.

import { SAND, SAND_COLOURS } from "#generated/types/constants";
import type { Span } from "#generated/types/sand";
import type { Context } from "#lib/graphics/canvas";
import { css, shaded } from "#lib/graphics/colour";
import { rgbOf } from "./palette";

const { width: WIDTH, height: HEIGHT } = SAND;
const BAR = { height: 2, gap: 1 };
/** By a column's byte: out of reach, in a lesser region, and in the widest. */
const BAR_ALPHAS = [0.16, 0.6, 1];

export const SWEEP_MS = 520;
/** The bright band at the front of a sweep. */
const BAND = 14;

/** A bar for each colour across the top of the field, lit over the columns that it spans. */
export function drawReaches(
  context: Context,
  grain: number,
  reaches: Uint8Array,
  colours: number,
): void {
  SAND_COLOURS.slice(0, colours).forEach((colour, index) => {
    const top = Math.round((BAR.gap + index * (BAR.height + BAR.gap) - HEIGHT) * grain);
    const columns = reaches.subarray(index * WIDTH, (index + 1) * WIDTH);
    context.fillStyle = css(rgbOf(colour));
    for (let [start, x] = [0, 1]; x <= WIDTH; x++) {
      if (columns[x] === columns[start]) continue;
      const [left, right] = [Math.round(start * grain), Math.round(x * grain)];
      context.globalAlpha = BAR_ALPHAS[columns[start] ?? 0] ?? 1;
      context.fillRect(left, top, right - left, Math.round(BAR.height * grain));
      start = x;
    }
  });
  context.globalAlpha = 1;
}

/** Where the front of a sweep is, once `share` of it has passed. */
export function frontOf(share: number): number {
  return share * (WIDTH + BAND);
}

/** A cleared region stays in its colour until the front has crossed it from left to right. */
export function drawSweep(
  context: Context,
  grain: number,
  spans: readonly Span[],
  share: number,
): void {
  const front = frontOf(share);
  const fill = ({ x, y, length }: Span, from: number, to: number): void => {
    const left = Math.round(Math.max(x, from) * grain);
    const right = Math.round(Math.min(x + length, to) * grain);
    const [top, bottom] = [Math.round(-(y + 1) * grain), Math.round(-y * grain)];
    if (right > left) context.fillRect(left, top, right - left, bottom - top);
  };
  const band = context.createLinearGradient((front - BAND) * grain, 0, front * grain, 0);
  band.addColorStop(0, "#fff0");
  band.addColorStop(1, "#fff");
  context.fillStyle = band;
  for (const span of spans) fill(span, front - BAND, front);
  context.fillStyle = css(shaded(rgbOf(spans[0]?.colour ?? "pink"), 0.3));
  for (const span of spans) fill(span, front, WIDTH);
}
