import type { Context } from "#lib/graphics/canvas";

/** Marks that tell colours apart without colour, as SVG paths in a box of side 10. */
const MARKS = [
  "M3 5h4",
  "M3.5 3.5h3v3h-3z",
  "M5 3l2 3.6H3z",
  "M3.3 6.7l3.4-3.4",
  "M3.3 3.3l3.4 3.4",
  "M5 3v4M3 5h4",
  "M3.4 3.4l3.2 3.2M6.6 3.4l-3.2 3.2",
];

/** Draws mark number `index` over a block of side `size` at the origin. */
export function drawMark(context: Context, index: number, size: number): void {
  context.save();
  context.scale(size / 10, size / 10);
  context.strokeStyle = "rgb(5 10 32 / 80%)";
  context.lineWidth = 1;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(new Path2D(MARKS[index]));
  context.restore();
}
