// All that is drawn over the sand, whichever renderer draws that: the line, the piece and its
// guide, and effects. Places are in grains, with y upward.

import { SAND, SAND_COLOURS } from "#generated/types/constants";
import type { Colour, Event, Span, Status } from "#generated/types/sand";
import { type Context, context2d, sprite } from "#lib/graphics/canvas";
import { css } from "#lib/graphics/colour";
import { Particles } from "#lib/graphics/particles";
import { drawReaches, drawSweep, frontOf, SWEEP_MS } from "./bridges";
import { drawBlock, rgbOf } from "./palette";
import { PIECE } from "./reader";

const { width: WIDTH, height: HEIGHT, block: BLOCK } = SAND;
const GLOW_MS = 550;
const TRAIL_MS = 240;
const LINE_PULSE_MS = 900;

type Crumbled = Extract<Event, { type: "crumbled" }>;

type Cleared = Extract<Event, { type: "cleared" }>;

interface Pictures {
  readonly block: ImageBitmap;
  readonly ghost: ImageBitmap;
  /** Fades upward from the colour to nothing. */
  readonly beam: ImageBitmap;
}

export class Overlay {
  readonly canvas = document.createElement("canvas");
  /** As `SandReader` gives them. */
  reaches: Uint8Array = new Uint8Array();
  private readonly context = context2d(this.canvas);
  private grain = 1;
  private marked = false;
  private readonly pictures = new Map<Colour, Pictures>();
  private particles = new Particles();
  /** Oldest first. Clears in quick succession make one glow, not many flashes. */
  private glows: { readonly spans: readonly Span[]; readonly since: number }[] = [];
  private trail: { readonly drop: Crumbled; readonly since: number } | undefined;
  private lineLoweredAt = -Infinity;
  private clearsByColour = false;
  /** `front` is as far as sparks have been thrown. */
  private sweeps: { readonly clear: Cleared; readonly since: number; front: number }[] = [];

  resize(width: number, height: number): void {
    this.canvas.width = width;
    this.canvas.height = height;
    this.grain = width / WIDTH;
    this.pictures.clear();
  }

  reset(): void {
    this.particles = new Particles();
    this.glows = [];
    this.sweeps = [];
    this.trail = undefined;
  }

  react(event: Event, now: number): void {
    if (event.type === "cleared" && this.clearsByColour) {
      this.sweeps.push({ clear: event, since: now, front: 0 });
    } else if (event.type === "cleared") {
      this.glows.push({ spans: event.spans, since: now });
      this.sparkle(event.spans, event.combo, now);
    } else if (event.type === "crumbled" && event.plunge > 0) {
      this.trail = { drop: event, since: now };
    } else if (event.type === "line_lowered") {
      this.lineLoweredAt = now;
    }
  }

  /** Returns whether an effect needs more frames. */
  draw(piece: Int16Array | undefined, status: Status, marked: boolean, now: number): boolean {
    const { context, canvas } = this;
    if (marked !== this.marked) this.pictures.clear();
    this.marked = marked;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.translate(0, canvas.height);
    const pulse = Math.max(0, 1 - (now - this.lineLoweredAt) / LINE_PULSE_MS);
    this.drawLine(status, pulse);
    this.clearsByColour = status.colours !== null;
    if (status.colours) drawReaches(context, this.grain, this.reaches, status.colours);
    this.drawTrail(now);
    if (piece) this.drawPiece(piece);
    this.drawGlows(now);
    this.drawSweeps(now);
    this.particles.draw(context, this.grain * BLOCK, now);
    const isFading =
      this.glows.length + this.sweeps.length > 0 || this.trail !== undefined || pulse > 0;
    return isFading || this.particles.isLive(now);
  }

  private sparkle(spans: readonly Span[], combo: number, now: number): void {
    const grains = spans.reduce((sum, span) => sum + span.length, 0);
    const each = Math.max(WIDTH / (7 + combo), grains / 120);
    let next = Math.random() * each;
    for (const { x, y, length, colour } of spans) {
      for (; next < length; next += each) {
        const look = { colour: rgbOf(colour), count: 1, speed: 4.5, size: 0.55 };
        this.particles.burst({ x: (x + next) / BLOCK, y: y / BLOCK, ...look }, now);
      }
      next -= length;
    }
  }

  private drawSweeps(now: number): void {
    this.sweeps = this.sweeps.filter(({ since }) => now - since < SWEEP_MS);
    for (const sweep of this.sweeps) {
      const [{ spans, combo }, share] = [sweep.clear, Math.max(0, now - sweep.since) / SWEEP_MS];
      drawSweep(this.context, this.grain, spans, share);
      const front = frontOf(share);
      const crossed = spans.flatMap((span) => {
        const x = Math.max(span.x, sweep.front);
        const length = Math.min(span.x + span.length, front) - x;
        return length > 0 ? [{ ...span, x, length }] : [];
      });
      this.sparkle(crossed, combo, now);
      sweep.front = front;
    }
  }

  private drawLine({ line, danger }: Status, pulse: number): void {
    const { context, grain } = this;
    const y = Math.round(-line * grain);
    context.fillStyle = danger ? "#ff0066" : "#9db8ff";
    context.globalAlpha = (danger ? 0.16 : 0.05) + pulse * 0.12;
    context.fillRect(0, -HEIGHT * grain, WIDTH * grain, (HEIGHT - line) * grain);
    context.globalAlpha = danger ? 1 : 0.5 + pulse / 2;
    // The dashes join up in danger, so that the warning is not in colour alone.
    const [dash, thickness] = [(danger ? 4 : 2) * grain, Math.ceil(grain * (0.3 + pulse * 0.5))];
    for (let x = danger ? 0 : 1; x < WIDTH; x += 4) {
      context.fillRect(x * grain, y - thickness, dash + 0.5, thickness);
    }
    context.globalAlpha = 1;
  }

  private drawPiece(piece: Int16Array): void {
    const { context, grain } = this;
    const { block, ghost, beam } = this.picturesOf(
      SAND_COLOURS[piece[PIECE.colour] ?? 0] ?? "pink",
    );
    const plunge = piece[PIECE.plunge] ?? 0;
    const sunk = Math.min(plunge, (piece[PIECE.progress] ?? 0) / 1000);
    let [left, right, bottom] = [Infinity, 0, Infinity];
    for (let index = PIECE.blocks; index < PIECE.length; index += 2) {
      left = Math.min(left, piece[index] ?? 0);
      right = Math.max(right, (piece[index] ?? 0) + BLOCK);
      bottom = Math.min(bottom, piece[index + 1] ?? 0);
    }
    context.globalAlpha = 0.16;
    context.drawImage(beam, left * grain, -bottom * grain, (right - left) * grain, plunge * grain);
    context.globalAlpha = 1;
    this.stamp(ghost, piece, plunge);
    this.stamp(block, piece, sunk);
  }

  private stamp(picture: ImageBitmap, piece: Int16Array, lowered: number): void {
    const { context, grain } = this;
    for (let index = PIECE.blocks; index < PIECE.length; index += 2) {
      const [x, y] = [piece[index] ?? 0, (piece[index + 1] ?? 0) - lowered];
      context.drawImage(picture, Math.round(x * grain), Math.round(-(y + BLOCK) * grain));
    }
  }

  private drawTrail(now: number): void {
    if (this.trail && now - this.trail.since >= TRAIL_MS) this.trail = undefined;
    if (!this.trail) return;
    const { context, grain } = this;
    const { blocks, colour, plunge } = this.trail.drop;
    const { beam } = this.picturesOf(colour);
    context.globalAlpha = 0.4 * (1 - (now - this.trail.since) / TRAIL_MS);
    for (const [x, y] of blocks) {
      const top = -(y + BLOCK + plunge) * grain;
      context.drawImage(beam, x * grain, top, BLOCK * grain, plunge * grain);
    }
    context.globalAlpha = 1;
  }

  private drawGlows(now: number): void {
    const { context, grain } = this;
    while (this.glows[0] && now - this.glows[0].since >= GLOW_MS) this.glows.shift();
    context.fillStyle = "white";
    for (const { spans, since } of this.glows) {
      const left = Math.min(1, 1 - (now - since) / GLOW_MS);
      // A thin row gets a halo. A whole region is bright enough as it is.
      const isRow = spans[0]?.y === spans.at(-1)?.y;
      for (const { x, y, length } of spans) {
        const [start, end] = [Math.round(x * grain), Math.round((x + length) * grain)];
        const [top, bottom] = [Math.round(-(y + 1) * grain), Math.round(-y * grain)];
        context.globalAlpha = left * 0.9;
        context.fillRect(start, top, end - start, bottom - top);
        context.globalAlpha = left * left * 0.14;
        for (let reach = 1; isRow && reach <= 4; reach *= 2) {
          context.fillRect(start, top - reach * grain, end - start, (2 * reach + 1) * grain);
        }
      }
    }
    context.globalAlpha = 1;
  }

  private picturesOf(colour: Colour): Pictures {
    const pictures = this.pictures.get(colour) ?? drawPictures(colour, this.grain, this.marked);
    this.pictures.set(colour, pictures);
    return pictures;
  }
}

function drawPictures(colour: Colour, grain: number, marked: boolean): Pictures {
  const size = Math.ceil(grain * BLOCK);
  const rgb = rgbOf(colour);
  const ghost = sprite(size, size, (context: Context) => {
    context.fillStyle = css(rgb, 0.12);
    context.strokeStyle = css(rgb, 0.5);
    context.lineWidth = 2 * Math.ceil(grain / 5);
    context.fillRect(0, 0, size, size);
    context.strokeRect(0, 0, size, size);
  });
  const beam = sprite(1, 64, (context: Context) => {
    const fade = context.createLinearGradient(0, 0, 0, 64);
    fade.addColorStop(0, css(rgb, 0));
    fade.addColorStop(1, css(rgb));
    context.fillStyle = fade;
    context.fillRect(0, 0, 1, 64);
  });
  return { block: drawBlock(colour, size, marked), ghost, beam };
}
