import type { Piece, View } from "#generated/types/blocks";
import { BLOCKS } from "#generated/types/constants";
import { type Context, context2d } from "#lib/graphics/canvas";
import { COLUMNS, type Skin } from "./skin";

const CELL = 20;
const ROWS = BLOCKS.retroRows;
const SETTLED = "#9a9da3";

export const PIECE_COLOURS: Readonly<Record<Piece, string>> = {
  I: "#1aa7c4",
  O: "#e8b400",
  T: "#9352c9",
  J: "#2f62d6",
  L: "#ea7a1a",
  S: "#3da63d",
  Z: "#d93a3a",
};

/** Retro's graph paper: always 200 by 360 pixels, which the stylesheet scales by whole numbers. */
export class PaperSkin implements Skin {
  private readonly context: Context;

  constructor(canvas: HTMLCanvasElement) {
    canvas.width = COLUMNS * CELL;
    canvas.height = ROWS * CELL;
    this.context = context2d(canvas);
  }

  resize(): void {}

  react(): void {}

  reset(): void {}

  draw({ rows, phase }: View): boolean {
    const { context } = this;
    context.fillStyle = "#fffef8";
    context.fillRect(0, 0, COLUMNS * CELL, ROWS * CELL);
    context.fillStyle = "#c3dbea";
    for (let x = 1; x < COLUMNS; x++) context.fillRect(x * CELL, 0, 1, ROWS * CELL);
    for (let y = 1; y < ROWS; y++) context.fillRect(0, y * CELL, COLUMNS * CELL, 1);

    rows.forEach((row, y) => {
      for (let x = 0; x < COLUMNS; x++) if (row[x] !== ".") this.block(x, y, SETTLED);
    });
    if (phase.type === "falling") {
      for (const [x, y] of phase.cells) this.block(x, y, PIECE_COLOURS[phase.piece]);
    }
    return false;
  }

  private block(x: number, y: number, colour: string): void {
    const [left, top] = [x * CELL, (ROWS - 1 - y) * CELL];
    this.context.fillStyle = "#2b2f3a";
    this.context.fillRect(left, top, CELL + 1, CELL + 1);
    this.context.fillStyle = colour;
    this.context.fillRect(left + 1, top + 1, CELL - 1, CELL - 1);
  }
}
