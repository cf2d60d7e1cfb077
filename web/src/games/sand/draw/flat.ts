import { SAND } from "#generated/types/constants";
import { type Context, context2d, sprite } from "#lib/graphics/canvas";
import { FACES, GRAIN_RGB, grainOffset } from "./palette";
import type { SandRenderer } from "./renderer";

const { width: WIDTH, height: HEIGHT } = SAND;

/** The field as one image, a pixel to a grain, enlarged under a mesh of seams. */
export class FlatRenderer implements SandRenderer {
  readonly canvas = document.createElement("canvas");
  private readonly context = context2d(this.canvas);
  private readonly image = new ImageData(WIDTH, HEIGHT);
  private readonly small = context2d(new OffscreenCanvas(WIDTH, HEIGHT));
  private seams = sprite(1, 1, () => {});

  resize(width: number, height: number): void {
    this.canvas.width = width;
    this.canvas.height = height;
    this.context.imageSmoothingEnabled = false;
    this.seams = sprite(width, height, drawSeams);
  }

  draw(cells: Uint8Array, rows: number, patterns: boolean): void {
    const { context, canvas } = this;
    const shownRows = Math.min(HEIGHT, rows + 1);
    this.paint(cells, shownRows, patterns);
    this.small.putImageData(this.image, 0, 0);
    context.globalCompositeOperation = "copy";
    context.drawImage(this.small.canvas, 0, 0, canvas.width, canvas.height);
    const height = Math.ceil((shownRows / HEIGHT) * canvas.height);
    const top = canvas.height - height;
    context.globalCompositeOperation = "source-atop";
    context.drawImage(this.seams, 0, top, canvas.width, height, 0, top, canvas.width, height);
  }

  grainAt(across: number): number {
    return across * WIDTH;
  }

  dispose(): void {}

  /** An empty cell above or right of a grain shows that grain's top or side, as if it were a cube. */
  private paint(cells: Uint8Array, rows: number, patterns: boolean): void {
    const pixels = this.image.data.fill(0);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < WIDTH; x++) {
        const cell = y * WIDTH + x;
        const own = cells[cell] ?? 0;
        const below = own === 0 && y > 0 ? (cells[cell - WIDTH] ?? 0) : 0;
        const byte = own || below || (x > 0 ? (cells[cell - 1] ?? 0) : 0);
        if (byte === 0) continue;
        const isSurface = own !== 0 && cells[cell + WIDTH] === 0;
        const glint = isSurface ? FACES.glint : 0;
        const light = own ? 1 : below ? FACES.top : FACES.side;
        const colour = grainOffset(byte, x, y, patterns);
        const pixel = ((HEIGHT - 1 - y) * WIDTH + x) * 4;
        for (let part = 0; part < 3; part++) {
          pixels[pixel + part] = (GRAIN_RGB[colour + part] ?? 0) * light + glint;
        }
        pixels[pixel + 3] = 255;
      }
    }
  }
}

function drawSeams(context: Context): void {
  const { width, height } = context.canvas;
  const grain = width / WIDTH;
  if (grain < 3) return;
  const seam = Math.max(1, Math.round(grain / 7));
  context.fillStyle = `rgb(0 0 0 / ${(1 - FACES.seam) * Math.min(1, grain / 6)})`;
  for (let x = 1; x <= WIDTH; x++) context.fillRect(Math.round(x * grain) - seam, 0, seam, height);
  for (let y = 1; y <= HEIGHT; y++) {
    context.fillRect(0, Math.round((y * height) / HEIGHT) - seam, width, seam);
  }
}
