import { BLOCK_SKINS, square } from "#lib/graphics/blockSkins";
import { type Context, sprite } from "#lib/graphics/canvas";
import { css, PALETTE, type Rgb, shaded } from "#lib/graphics/colour";
import { looks } from "#lib/settings/looks";
import { drawMark } from "./marks";

const ROWS_KEPT = 48;
const GREY: Rgb = [96, 108, 146];

const COLOURS: Readonly<Record<string, Rgb>> = {
  I: PALETTE.cyan,
  O: PALETTE.yellow,
  T: [184, 77, 255],
  J: [56, 104, 255],
  L: [255, 133, 20],
  S: [84, 224, 16],
  Z: [255, 20, 92],
};

export function colourOf(letter: string): Rgb {
  return COLOURS[letter] ?? GREY;
}

/** Blocks of one size in the chosen skin, each drawn once. */
export class Tiles {
  private readonly skin = looks.value.skin;
  private readonly rows = new Map<string, ImageBitmap>();
  private readonly drawn = new Map<string, ImageBitmap>();

  constructor(
    readonly size: number,
    readonly marked: boolean,
  ) {}

  /** These, unless the size, the marks or the skin are now to be different. */
  matching(size: number, marked: boolean): Tiles {
    const isSame = size === this.size && marked === this.marked && this.skin === looks.value.skin;
    return isSame ? this : new Tiles(size, marked);
  }

  solid(letter: string): ImageBitmap {
    return this.cached(letter, (context) => {
      BLOCK_SKINS[this.skin](context, colourOf(letter), this.size);
      const mark = Object.keys(COLOURS).indexOf(letter);
      if (this.marked && mark >= 0) drawMark(context, mark, this.size);
    });
  }

  /** A row of the stack. Rows outlive many frames and most clears, and one copy is cheaper than ten. */
  row(letters: string): ImageBitmap {
    const picture =
      this.rows.get(letters) ??
      sprite(letters.length * this.size, this.size, (context) => {
        [...letters].forEach((letter, x) => {
          if (letter !== ".") context.drawImage(this.solid(letter), x * this.size, 0);
        });
      });
    // A map keeps its order, so putting a row back last leaves the longest unused first.
    this.rows.delete(letters);
    this.rows.set(letters, picture);
    for (const [stale, picture] of this.rows) {
      if (this.rows.size <= ROWS_KEPT) break;
      picture.close();
      this.rows.delete(stale);
    }
    return picture;
  }

  ghost(letter: string): ImageBitmap {
    return this.cached(`ghost ${letter}`, (context) => {
      context.lineWidth = Math.max(1, Math.round(this.size / 18));
      context.fillStyle = css(colourOf(letter), 0.14);
      context.strokeStyle = css(shaded(colourOf(letter), 0.15), 0.75);
      square(context, this.size, Math.ceil(this.size / 30) + context.lineWidth / 2);
      context.fill();
      context.stroke();
    });
  }

  /** White, to lay over a block. */
  light(): ImageBitmap {
    return this.cached("light", (context) => {
      context.fillStyle = "white";
      square(context, this.size, 0);
      context.fill();
    });
  }

  /** A halo three blocks wide. */
  halo(letter: string): ImageBitmap {
    const draw = (context: Context): void => {
      const middle = this.size * 1.5;
      const halo = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
      halo.addColorStop(0.2, css(colourOf(letter), 0.5));
      halo.addColorStop(0.6, css(colourOf(letter), 0.12));
      halo.addColorStop(1, css(colourOf(letter), 0));
      context.fillStyle = halo;
      context.fillRect(0, 0, middle * 2, middle * 2);
    };
    return this.cached(`halo ${letter}`, draw, 3);
  }

  private cached(name: string, draw: (context: Context) => void, blocks = 1): ImageBitmap {
    const picture = this.drawn.get(name) ?? sprite(this.size * blocks, this.size * blocks, draw);
    this.drawn.set(name, picture);
    return picture;
  }
}
