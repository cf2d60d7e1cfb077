// The picture of a result that a player can post.

import { type Context, context2d, type Picture } from "#lib/graphics/canvas";
import { type GameName, titleOf } from "#lib/site/games";
import { commonText } from "#lib/text/common";
import type { Figure } from "#lib/ui/Stats";

export interface Card {
  readonly game: GameName;
  /** Under the game's name, such as the mode. */
  readonly caption: string;
  readonly headline: Figure;
  readonly figures: readonly Figure[];
  readonly board: () => Picture;
}

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const SIZE = 1080;
const MARGIN = 64;
const MOST_FIGURES = 4;
const ACCENTS: Readonly<Record<GameName, string>> = {
  blocks: "#00ccff",
  sand: "#ffcc00",
  four: "#66ff00",
};
const [TEXT, MUTED] = ["#f0f4ff", "#9daad6"];
const TYPEFACE = "oxanium, system-ui, sans-serif";

export function drawCard(
  card: Card,
  player: string | undefined,
  dare: string | undefined,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const [context, accent, board] = [context2d(canvas), ACCENTS[card.game], card.board()];
  drawSky(context, accent);
  const scale = Math.min((SIZE - 2 * MARGIN) / board.height, 540 / board.width);
  const [width, height] = [Math.round(board.width * scale), Math.round(board.height * scale)];
  drawBoard(context, board, { x: MARGIN, y: (SIZE - height) / 2, width, height }, accent);

  const left = width + 2 * MARGIN - 8;
  /** Words that are too long for the column are set smaller. */
  function write(words: string | number, y: number, size: number, colour: string): void {
    context.font = `800 ${size}px ${TYPEFACE}`;
    const fit = Math.min(1, (SIZE - MARGIN + 16 - left) / context.measureText(String(words)).width);
    context.font = `800 ${size * fit}px ${TYPEFACE}`;
    context.fillStyle = colour;
    context.fillText(String(words), left, y);
  }
  write(titleOf(card.game).toUpperCase(), 122, 72, TEXT);
  write(card.caption, 176, 36, accent);
  write(card.headline[0].toUpperCase(), 290, 28, MUTED);
  [context.shadowColor, context.shadowBlur] = [`${accent}99`, 40];
  write(card.headline[1], 400, 124, accent);
  context.shadowBlur = 0;
  card.figures.slice(0, MOST_FIGURES).forEach(([label, value], index) => {
    write(label.toUpperCase(), 486 + index * 96, 24, MUTED);
    write(value, 534 + index * 96, 46, TEXT);
  });
  if (dare) write(dare, 916, 40, accent);
  if (player) write(player, 968, 38, TEXT);
  write(commonText.siteName.toUpperCase(), SIZE - MARGIN, 28, MUTED);
  return canvas;
}

function drawSky(context: Context, accent: string): void {
  context.fillStyle = "#050a20";
  context.fillRect(0, 0, SIZE, SIZE);
  for (const [x, y, colour] of [
    [SIZE, SIZE * 1.1, "#2a1a80"],
    [SIZE * 0.25, SIZE, `${accent}38`],
  ] as const) {
    const glow = context.createRadialGradient(x, y, 0, x, y, SIZE * 0.9);
    glow.addColorStop(0, colour);
    glow.addColorStop(1, "#050a2000");
    context.fillStyle = glow;
    context.fillRect(0, 0, SIZE, SIZE);
  }
  context.fillStyle = "#cfe0ff55";
  for (let star = 1; star <= 60; star++) {
    context.fillRect(((star * 0.754877) % 1) * SIZE, ((star * star * 0.56984) % 1) * SIZE, 3, 3);
  }
}

function drawBoard(
  context: Context,
  board: Picture,
  { x, y, width, height }: Box,
  accent: string,
): void {
  context.save();
  context.beginPath();
  context.roundRect(x - 4, y - 4, width + 8, height + 8, 18);
  [context.shadowColor, context.shadowBlur] = [`${accent}88`, 50];
  [context.fillStyle, context.strokeStyle, context.lineWidth] = ["#070d28", accent, 4];
  context.fill();
  context.shadowBlur = 0;
  context.stroke();
  context.clip();
  context.drawImage(board, x, y, width, height);
  context.restore();
}
