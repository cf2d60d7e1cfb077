import type { Event, Phase, View } from "#generated/types/blocks";
import { calm } from "#lib/browser/attention";
import { type Context, context2d } from "#lib/graphics/canvas";
import { preferences } from "#lib/settings/preferences";
import { Effects } from "./effects";
import { COLUMNS, type Skin } from "./skin";
import { Tiles } from "./tiles";
import { CANVAS_COLUMNS, CANVAS_ROWS, drawWell, MARGIN, ROWS } from "./well";

const COLLAPSE_MS = 130;
/** At the end of a lost game the stack turns grey from the floor up, a row in this time. */
const GREY_ROW_MS = 32;

/** The look of every mode but Retro. */
export class GlassSkin implements Skin {
  private readonly context: Context;
  private tiles = new Tiles(1, false);
  private wells = { safe: drawWell(1, false), danger: drawWell(1, true) };
  private effects = new Effects();
  private wasClearing = false;
  private collapse = { since: -Infinity, rows: [] as number[] };
  private lostAt: number | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = context2d(canvas);
  }

  resize(width: number, height: number): void {
    this.canvas.width = width;
    this.canvas.height = height;
    // Whole pixels keep every edge sharp. The half pixel forgives the rounding of the size.
    const size = Math.floor(Math.min((width + 0.5) / CANVAS_COLUMNS, (height + 0.5) / CANVAS_ROWS));
    // That rounding draws the well a little small, and whatever lies over it must match.
    const drawn = (size * CANVAS_COLUMNS) / Math.max(1, width);
    this.canvas.parentElement?.style.setProperty("--drawn", String(drawn));
    this.tiles = new Tiles(Math.max(1, size), this.tiles.marked);
    this.wells = { safe: drawWell(size, false), danger: drawWell(size, true) };
  }

  reset(): void {
    this.effects = new Effects();
    this.collapse = { since: -Infinity, rows: [] };
    this.lostAt = undefined;
  }

  react(event: Event, now: number): void {
    this.effects.react(event, now);
    // With no delay the next piece is already in play, and needs to see the stack where it is.
    if (event.type === "removed" && this.wasClearing && !calm.value) {
      this.collapse = { since: now, rows: event.rows.map(({ y }) => y) };
    } else if (event.type === "ended" && event.ending.endsWith("_out")) {
      this.lostAt = now;
    } else if (event.type === "undone") {
      this.reset();
    }
  }

  draw(view: View, now: number): boolean {
    const { context, canvas } = this;
    const { patterns } = preferences.value;
    this.tiles = this.tiles.matching(this.tiles.size, patterns);
    const { size } = this.tiles;
    const well = view.danger ? this.wells.danger : this.wells.safe;

    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.translate(
      Math.round((canvas.width - well.width) / 2),
      Math.round((canvas.height - well.height) / 2 + this.effects.offset(now) * size),
    );
    context.drawImage(well, 0, 0);
    context.translate(MARGIN.side * size, (MARGIN.top + ROWS) * size);
    const stackMoves = this.drawStack(view.rows, now);
    this.drawPhase(view.phase);
    this.wasClearing = view.phase.type === "clearing";
    return this.effects.draw(context, this.tiles, now) || stackMoves;
  }

  private drawStack(rows: readonly string[], now: number): boolean {
    const fallen = Math.min(1, (now - this.collapse.since) / COLLAPSE_MS);
    const greyRows = this.lostAt === undefined ? 0 : (now - this.lostAt) / GREY_ROW_MS;
    rows.forEach((row, y) => {
      const formerY = this.collapse.rows.reduce((at, gone) => (gone <= at ? at + 1 : at), y);
      const shownY = y + (formerY - y) * (1 - fallen * fallen);
      this.put(this.tiles.row(y < greyRows ? row.replace(/[^.]/g, "X") : row), 0, shownY);
    });
    return fallen < 1 || (this.lostAt !== undefined && greyRows < rows.length);
  }

  private drawPhase(phase: Phase): void {
    const { context, tiles } = this;
    if (phase.type === "clearing") {
      context.globalAlpha = 0.35 + 0.65 * Math.min(1, phase.percent / 70);
      for (const y of phase.rows) for (let x = 0; x < COLUMNS; x++) this.put(tiles.light(), x, y);
    } else if (phase.type === "falling") {
      const progress = (phase.lock_percent ?? 0) / 100;
      for (const [x, y] of phase.ghost ?? []) this.put(tiles.ghost(phase.piece), x, y);
      context.globalAlpha = 0.45 + 0.55 * progress;
      for (const [x, y] of phase.cells) this.put(tiles.halo(phase.piece), x - 1, y + 1);
      context.globalAlpha = 1;
      for (const [x, y] of phase.cells) this.put(tiles.solid(phase.piece), x, y);
      context.globalAlpha = 0.06 + 0.5 * progress;
      for (const [x, y] of phase.cells) this.put(tiles.light(), x, y);
    }
    context.globalAlpha = 1;
  }

  private put(picture: ImageBitmap, x: number, y: number): void {
    const { size } = this.tiles;
    this.context.drawImage(picture, x * size, Math.round(-(y + 1) * size));
  }
}
