// What events look like. Places are in cells with y upward, and the context's origin is the left
// end of the floor.

import type { Event, Shape } from "#generated/types/blocks";
import { calm } from "#lib/browser/attention";
import type { Context } from "#lib/graphics/canvas";
import { css, PALETTE } from "#lib/graphics/colour";
import { Particles } from "#lib/graphics/particles";
import { COLUMNS } from "./skin";
import { colourOf, type Tiles } from "./tiles";

/** Keeps full-width flashes to three a second. */
const FLASH_GAP_MS = 340;
const SHAKE_MS = 260;
const FADE_MS = { trail: 220, lock: 200, beam: 300 };

interface Fade {
  readonly kind: keyof typeof FADE_MS;
  readonly since: number;
  /** `left` runs from 1 down to 0. */
  draw(context: Context, tiles: Tiles, left: number): void;
}

type EventOf<Type> = Extract<Event, { type: Type }>;

export class Effects {
  private readonly particles = new Particles();
  private fades: Fade[] = [];
  private shake = { since: -Infinity, cells: 0 };
  private lastFlash = -Infinity;

  react(event: Event, now: number): void {
    switch (event.type) {
      case "hard_dropped":
        this.addTrail(event, now);
        this.shake = { since: now, cells: 0.08 + event.rows * 0.005 };
        break;
      case "locked":
        this.addLockGlow(event, now);
        break;
      case "turned":
        if (event.spin !== "none") this.shake = { since: now, cells: -0.08 };
        break;
      case "scored":
        if (event.clear.difficult) this.shake = { since: now, cells: 0.4 };
        if (event.clear.perfect) this.celebrate(now);
        break;
      case "raised":
        this.shake = { since: now, cells: -0.15 - event.rows * 0.05 };
        break;
      case "removed":
        this.burstRows(event, now);
        break;
      case "ended":
        if (event.ending === "finished") this.celebrate(now);
        else this.shake = { since: now, cells: 0.5 };
        break;
    }
  }

  /** How far down the board is pushed, in cells. */
  offset(now: number): number {
    const progress = (now - this.shake.since) / SHAKE_MS;
    if (calm.value || progress >= 1) return 0;
    return this.shake.cells * Math.cos(progress * 2.5 * Math.PI) * (1 - progress) ** 2;
  }

  /** Returns whether anything is still moving. */
  draw(context: Context, tiles: Tiles, now: number): boolean {
    this.fades = this.fades.filter(({ kind, since }) => now - since < FADE_MS[kind]);
    context.globalCompositeOperation = "lighter";
    for (const fade of this.fades) {
      fade.draw(context, tiles, 1 - (now - fade.since) / FADE_MS[fade.kind]);
    }
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = 1;
    this.particles.draw(context, tiles.size, now);
    return this.fades.length > 0 || this.particles.isLive(now) || now - this.shake.since < SHAKE_MS;
  }

  private addTrail({ piece, cells, rows }: EventOf<"hard_dropped">, since: number): void {
    const colour = colourOf(piece);
    const isFree = (x: number, y: number): boolean => !cells.some((c) => c[0] === x && c[1] === y);
    const tops = cells.filter(([x, y]) => isFree(x, y + 1));
    for (const [x, y] of cells.filter(([x, y]) => isFree(x, y - 1))) {
      this.particles.burst({ x: x + 0.5, y, colour, count: 2, speed: 3, size: 0.35 }, since);
    }
    if (rows === 0) return;
    const draw: Fade["draw"] = (context, { size }, left) => {
      context.globalAlpha = left * left;
      for (const [x, y] of tops) {
        const [bottom, length] = [-(y + 1) * size, Math.min(rows, 12) * size * (0.5 + left / 2)];
        const streak = context.createLinearGradient(0, bottom, 0, bottom - length);
        streak.addColorStop(0, css(colour, 0.55));
        streak.addColorStop(1, css(colour, 0));
        context.fillStyle = streak;
        context.fillRect(x * size, bottom - length, size, length);
      }
    };
    this.fades.push({ kind: "trail", since, draw });
  }

  private addLockGlow({ piece, cells }: Shape, since: number): void {
    const draw: Fade["draw"] = (context, tiles, left) => {
      const { size } = tiles;
      context.globalAlpha = left * 0.45;
      for (const [x, y] of cells) {
        context.drawImage(tiles.halo(piece), (x - 1) * size, -(y + 2) * size);
        context.drawImage(tiles.light(), x * size, -(y + 1) * size);
      }
    };
    this.fades.push({ kind: "lock", since, draw });
  }

  private burstRows({ rows }: EventOf<"removed">, since: number): void {
    // The blocks that were glowing have moved or gone.
    this.fades = this.fades.filter(({ kind }) => kind !== "lock");
    for (const { y, tiles } of rows) {
      [...tiles].forEach((letter, x) => {
        const look = {
          colour: colourOf(letter),
          count: rows.length > 1 ? 2 : 3,
          speed: 5 + rows.length * 1.5,
          size: 0.55,
        };
        this.particles.burst({ x: x + 0.5, y: y + 0.5, ...look }, since);
      });
    }
    if (since - this.lastFlash < FLASH_GAP_MS) return;
    this.lastFlash = since;
    const draw: Fade["draw"] = (context, { size }, left) => {
      const [height, spill] = [size * left ** 3, size * (1 - left)];
      context.globalAlpha = left * 0.9;
      context.fillStyle = "#cfefff";
      for (const { y } of rows) {
        context.fillRect(
          -spill,
          -(y + 0.5) * size - height / 2,
          COLUMNS * size + 2 * spill,
          height,
        );
      }
    };
    this.fades.push({ kind: "beam", since, draw });
  }

  private celebrate(now: number): void {
    [PALETTE.pink, PALETTE.yellow, PALETTE.cyan, PALETTE.lime].forEach((colour, index) => {
      const place = { x: 2 + index * 2, y: 8 + (index % 2) * 4 };
      this.particles.burst({ ...place, colour, count: 36, speed: 9, size: 0.7 }, now);
    });
  }
}
