import { SAND } from "#generated/types/constants";
import { type Context, context2d, sprite } from "#lib/graphics/canvas";
import { FACES, GRAIN_RGB, grainOffset } from "./palette";
import type { SandRenderer } from "./renderer";

const { width: WIDTH, height: HEIGHT } = SAND;

/** How much of its colour a pixel has, and what it gains: inside a pile, on it, above and beside it. */
const LIGHTS = [
  [1, 0],
  [1, FACES.glint],
  [FACES.top, 0],
  [FACES.side, 0],
] as const;
const [INSIDE, SURFACE, TOP, SIDE] = [0, 1, 2, 3];

/** The field as one image, a pixel to a grain, enlarged under a mesh of seams. */
export class FlatRenderer implements SandRenderer {
  readonly canvas = document.createElement("canvas");
  private readonly context = context2d(this.canvas);
  /** Always as the canvas shows it. */
  private readonly image = new ImageData(WIDTH, HEIGHT);
  private readonly pixels = new Uint32Array(this.image.data.buffer);
  /** A pixel for each colour in `GRAIN_RGB`, in each of the `LIGHTS`. */
  private readonly shades = new Uint32Array((GRAIN_RGB.length / 3) * LIGHTS.length);
  private readonly small = context2d(new OffscreenCanvas(WIDTH, HEIGHT));
  private seams = sprite(1, 1, () => {});
  private paintedRows = 0;

  resize(width: number, height: number): void {
    this.canvas.width = width;
    this.canvas.height = height;
    this.context.imageSmoothingEnabled = false;
    this.seams = sprite(width, height, drawSeams);
    this.pixels.fill(0);
  }

  /** Most of a pile lies still, so only the band of rows that has changed is drawn again. */
  draw(cells: Uint8Array, rows: number, patterns: boolean): void {
    this.mixShades();
    const shownRows = Math.min(HEIGHT, rows + 1);
    let [lowest, highest] = [Infinity, -1];
    for (let y = 0; y < Math.max(shownRows, this.paintedRows); y++) {
      if (!this.paintRow(cells, y, patterns)) continue;
      lowest = Math.min(lowest, y);
      highest = y;
    }
    this.paintedRows = shownRows;
    if (highest >= 0) this.drawBand(HEIGHT - 1 - highest, HEIGHT - lowest);
  }

  grainAt(across: number): number {
    return across * WIDTH;
  }

  dispose(): void {}

  /** The palette can change at any time. */
  private mixShades(): void {
    const bytes = new Uint8ClampedArray(this.shades.buffer).fill(255);
    LIGHTS.forEach(([share, glint], light) => {
      for (let part = 0; part < GRAIN_RGB.length; part++) {
        const shade = Math.floor(part / 3) * LIGHTS.length + light;
        bytes[shade * 4 + (part % 3)] = (GRAIN_RGB[part] ?? 0) * share + glint;
      }
    });
  }

  /**
   * Returns whether the row has changed. An empty cell above or right of a grain shows that grain's
   * top or side, as if it were a cube.
   */
  private paintRow(cells: Uint8Array, y: number, patterns: boolean): boolean {
    const { pixels, shades } = this;
    let hasChanged = false;
    for (let x = 0; x < WIDTH; x++) {
      const cell = y * WIDTH + x;
      const own = cells[cell] ?? 0;
      const below = own === 0 && y > 0 ? (cells[cell - WIDTH] ?? 0) : 0;
      const byte = own || below || (x > 0 ? (cells[cell - 1] ?? 0) : 0);
      let pixel = 0;
      if (byte !== 0) {
        const ownLight = cells[cell + WIDTH] === 0 ? SURFACE : INSIDE;
        const light = own ? ownLight : below ? TOP : SIDE;
        pixel = shades[(grainOffset(byte, x, y, patterns) / 3) * LIGHTS.length + light] ?? 0;
      }
      const place = (HEIGHT - 1 - y) * WIDTH + x;
      hasChanged ||= pixels[place] !== pixel;
      pixels[place] = pixel;
    }
    return hasChanged;
  }

  /** `from` and `to` are rows of the image. */
  private drawBand(from: number, to: number): void {
    const { context } = this;
    const { width, height } = this.canvas;
    const top = Math.floor((from * height) / HEIGHT);
    this.small.putImageData(this.image, 0, 0);
    context.save();
    context.beginPath();
    context.rect(0, top, width, Math.ceil((to * height) / HEIGHT) - top);
    context.clip();
    context.globalCompositeOperation = "copy";
    context.drawImage(this.small.canvas, 0, 0, width, height);
    context.globalCompositeOperation = "source-atop";
    context.drawImage(this.seams, 0, 0);
    context.restore();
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
