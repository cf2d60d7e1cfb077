import { effect } from "@preact/signals";
import { SAND_COLOURS } from "#generated/types/constants";
import type { Colour } from "#generated/types/sand";
import { type Context, sprite } from "#lib/graphics/canvas";
import { css, type Rgb, shaded } from "#lib/graphics/colour";
import { SAND_PALETTES } from "#lib/graphics/sandPalettes";
import { looks } from "#lib/settings/looks";

const SHADES = [0, -0.2, -0.1, 0.2];
/** With patterns on, each colour is also darkened on its own weave of cells. */
const WEAVES: readonly ((x: number, y: number) => boolean)[] = [
  () => false,
  (_, y) => y % 4 === 0,
  (x) => x % 4 === 0,
  (x, y) => (x + y) % 4 === 0,
];
const WEAVE_SHADE = -0.6;
const WOVEN = 32;
/** An opponent's sand has no colour or weave, and its four bytes come before the others. */
const GREY = { firstByte: 12, rgb: [126, 134, 160] } as const;

export function rgbOf(colour: Colour): Rgb {
  return SAND_PALETTES[looks.value.palette][colour];
}

/** Red, green and blue for each cell byte, and at `WOVEN` more for the same in a weave. */
export const GRAIN_RGB = new Uint8Array(2 * WOVEN * 3);
effect(() => {
  SAND_COLOURS.forEach((colour, index) => {
    SHADES.forEach((amount, shade) => {
      const byte = 16 + 4 * shade + index;
      GRAIN_RGB.set(shaded(rgbOf(colour), amount), byte * 3);
      GRAIN_RGB.set(shaded(rgbOf(colour), WEAVE_SHADE), (byte + WOVEN) * 3);
    });
  });
});
SHADES.forEach((amount, shade) => {
  for (const byte of [GREY.firstByte + shade, GREY.firstByte + shade + WOVEN]) {
    GRAIN_RGB.set(shaded(GREY.rgb, amount), byte * 3);
  }
});

/** Where in `GRAIN_RGB` a cell's colour starts. An empty cell is black. */
export function grainOffset(byte: number, x: number, y: number, patterns: boolean): number {
  return (patterns && WEAVES[byte & 3]?.(x, y) ? byte + WOVEN : byte) * 3;
}

/** How bright each face of a cube is, and what a grain on the surface gains. */
export const FACES = { top: 0.62, side: 0.4, seam: 0.78, glint: 46 } as const;

/** One solid block of a piece, which looks like the grains that it will become. */
export function drawBlock(colour: Colour, size: number, marked: boolean): ImageBitmap {
  const rgb = rgbOf(colour);
  return sprite(size, size, (context: Context) => {
    const edge = (step: number): number => Math.round((step * size) / 8);
    for (let cell = 0; cell < 64; cell++) {
      const [x, y] = [cell % 8, cell >> 3];
      const speckle = (((cell * cell * 7 + cell * 3) % 11) - 6) * 0.016;
      const bevel = x === 7 || y === 7 ? -0.34 : x === 0 || y === 0 ? 0.42 : speckle;
      const isWoven = marked && WEAVES[SAND_COLOURS.indexOf(colour)]?.(x + 2, 9 - y);
      context.fillStyle = css(shaded(rgb, isWoven ? WEAVE_SHADE : bevel));
      context.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    }
  });
}
