// The empty board, as pictures with the same margins as the canvas.

import { BLOCKS } from "#generated/types/constants";
import { type Context, sprite } from "#lib/graphics/canvas";
import { css, PALETTE, type Rgb } from "#lib/graphics/colour";
import { COLUMNS } from "./skin";

export const ROWS = BLOCKS.rows;

/** Cells of canvas around the well, for new pieces and effects. The stylesheet leaves the same. */
export const MARGIN = { side: 2, top: 3, bottom: 1 };
export const CANVAS_COLUMNS = COLUMNS + 2 * MARGIN.side;
export const CANVAS_ROWS = ROWS + MARGIN.top + MARGIN.bottom;

export function drawWell(size: number, inDanger: boolean): ImageBitmap {
  return sprite(CANVAS_COLUMNS * size, CANVAS_ROWS * size, (context) => {
    const [width, height] = [COLUMNS * size, ROWS * size];
    context.translate(MARGIN.side * size, MARGIN.top * size);
    drawWalls(context, size, inDanger ? PALETTE.pink : PALETTE.cyan);
    context.clearRect(0, 0, width, height);
    context.fillStyle = "rgb(2 5 18 / 88%)";
    context.fillRect(0, 0, width, height);

    const line = Math.ceil(size / 45);
    context.fillStyle = "rgb(120 150 255 / 10%)";
    for (let x = 1; x < COLUMNS; x++) context.fillRect(x * size, 0, line, height);
    for (let y = 0; y < ROWS; y++) context.fillRect(0, y * size, width, line);
    if (inDanger) drawHazard(context, size);
  });
}

function drawWalls(context: Context, size: number, colour: Rgb): void {
  const thickness = Math.max(2, Math.round(size / 12));
  const [left, right, floor] = [0, COLUMNS * size, ROWS * size];
  const fade = context.createLinearGradient(0, 0, 0, floor);
  fade.addColorStop(0, css(colour, 0.3));
  fade.addColorStop(1, css(colour));
  context.save();
  context.strokeStyle = fade;
  context.shadowColor = css(colour, 0.8);
  context.shadowBlur = size * 0.6;
  context.lineWidth = thickness * 2;
  context.lineJoin = "round";
  context.stroke(new Path2D(`M${left} 0V${floor}H${right}V0`));
  context.restore();
}

/** Stripes, so that the warning is not in colour alone. */
function drawHazard(context: Context, size: number): void {
  const [width, depth] = [COLUMNS * size, 4 * size];
  const fade = context.createLinearGradient(0, 0, 0, depth);
  fade.addColorStop(0, css(PALETTE.pink, 0.22));
  fade.addColorStop(1, css(PALETTE.pink, 0));
  context.beginPath();
  context.rect(0, 0, width, depth);
  context.clip();
  context.fillStyle = fade;
  context.fill();
  for (let x = 0; x < width + depth; x += size * 1.5) {
    context.fill(new Path2D(`M${x} 0h${size * 0.6}l${-depth} ${depth}h${-size * 0.6}z`));
  }
}
