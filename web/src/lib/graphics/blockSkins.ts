// The ways to draw one block of Block Fall. Its colour is the same in all of them.

import type { Looks } from "#lib/settings/looks";
import type { Context } from "./canvas";
import { css, PALETTE, type Rgb, shaded } from "./colour";

type Draw = (context: Context, colour: Rgb, size: number) => void;

export const BLOCK_SKINS: Readonly<Record<Looks["skin"], Draw>> = {
  glass: drawGlass,
  matte: drawMatte,
  neon: drawNeon,
  gem: drawGem,
};

export function square(context: Context, size: number, inset: number): void {
  context.beginPath();
  context.roundRect(
    inset,
    inset,
    size - 2 * inset,
    size - 2 * inset,
    Math.max(1, size / 7 - inset / 2),
  );
}

function drawGlass(context: Context, colour: Rgb, size: number): void {
  const gradient = (x: number, stops: readonly string[]): CanvasGradient => {
    const fill = context.createLinearGradient(0, 0, x, size);
    for (const [index, stop] of stops.entries())
      fill.addColorStop(index / (stops.length - 1), stop);
    return fill;
  };
  const tint = (amount: number): string => css(shaded(colour, amount));

  // A rim lit from above, around a body in which the light gathers at the bottom, as in glass.
  square(context, size, size > 24 ? Math.round(size / 40) : 0.5);
  context.fillStyle = gradient(size / 2, [tint(0.6), tint(0), tint(-0.4)]);
  context.fill();
  square(context, size, size * 0.11);
  context.fillStyle = gradient(0, [tint(-0.25), tint(-0.2), tint(0.12)]);
  context.fill();

  context.save();
  context.clip();
  context.beginPath();
  context.ellipse(size * 0.2, 0, size * 0.95, size * 0.52, -0.2, 0, 2 * Math.PI);
  context.fillStyle = gradient(0, [css(PALETTE.white, 0.5), css(PALETTE.white, 0.08), "#fff0"]);
  context.fill();
  context.restore();
}

function drawMatte(context: Context, colour: Rgb, size: number): void {
  square(context, size, Math.max(0.5, size / 30));
  context.fillStyle = css(shaded(colour, -0.3));
  context.fill();
  context.save();
  context.clip();
  context.fillStyle = css(colour);
  context.fillRect(0, 0, size, size * 0.84);
  context.restore();
}

function drawNeon(context: Context, colour: Rgb, size: number): void {
  square(context, size, size * 0.12);
  context.fillStyle = css(shaded(colour, -0.5));
  context.fill();
  for (const [width, light] of [
    [0.18, 0],
    [0.05, 0.7],
  ] as const) {
    context.lineWidth = size * width;
    context.strokeStyle = css(shaded(colour, light));
    context.stroke();
  }
}

function drawGem(context: Context, colour: Rgb, size: number): void {
  const [half, table] = [size / 2, size * 0.24];
  context.save();
  context.translate(half, half);
  // The facets, clockwise from the top.
  for (const light of [0.55, -0.15, -0.45, 0.2]) {
    context.fillStyle = css(shaded(colour, light));
    context.beginPath();
    context.moveTo(0, 0);
    context.lineTo(0.5 - half, 0.5 - half);
    context.lineTo(half - 0.5, 0.5 - half);
    context.fill();
    context.rotate(Math.PI / 2);
  }
  context.fillStyle = css(colour);
  context.fillRect(-table, -table, 2 * table, 2 * table);
  context.restore();
}
