import type { VNode } from "preact";
import type { Miniature } from "#features/versus/adapter";
import { BLOCKS } from "#generated/types/constants";
import { type Context, context2d } from "#lib/graphics/canvas";
import { PALETTE } from "#lib/graphics/colour";
import { colourOf } from "../draw/tiles";

const [COLUMNS, ROWS] = [BLOCKS.columns, BLOCKS.rows];
const WIDTH = COLUMNS + 1;
const EMPTY = [0, 0, 0, 0];
const METER = [...PALETTE.pink, 255];
/** By the number that the rules give a cell. */
const PIXELS = [EMPTY, ...[..."IOTJLSZX"].map((letter) => [...colourOf(letter), 255])];

interface Boards {
  miniature(seat: number): Uint8Array | undefined;
}

/** One pixel for each cell, which the stylesheet enlarges. */
export class BlocksMiniature implements Miniature {
  private readonly image = new ImageData(WIDTH, ROWS);
  private context: Context | undefined;

  constructor(
    private readonly boards: Boards,
    private readonly seat: number,
  ) {}

  present(): void {
    const cells = this.boards.miniature(this.seat);
    if (!cells) return;
    const [{ data }, incoming] = [this.image, cells[COLUMNS * ROWS] ?? 0];
    for (let y = 0; y < ROWS; y++) {
      data.set(y >= ROWS - incoming ? METER : EMPTY, y * WIDTH * 4);
      for (let x = 0; x < COLUMNS; x++) {
        data.set(PIXELS[cells[y * COLUMNS + x] ?? 0] ?? EMPTY, (y * WIDTH + 1 + x) * 4);
      }
    }
    this.context?.putImageData(this.image, 0, 0);
  }

  render(): VNode {
    return <canvas width={WIDTH} height={ROWS} ref={this.attach} />;
  }

  private readonly attach = (canvas: HTMLCanvasElement | null): void => {
    if (!canvas) return;
    this.context = context2d(canvas);
    this.context.putImageData(this.image, 0, 0);
  };
}
