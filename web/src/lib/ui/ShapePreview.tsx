import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { context2d, watchPixelSize } from "#lib/graphics/canvas";

type Point = readonly [x: number, y: number];

interface ShapePreviewProps {
  readonly label: string;
  /** In blocks, with y upward. */
  readonly cells: readonly Point[];
  /** Draws one block. */
  readonly block: (size: number) => ImageBitmap;
  /** Changes whenever the picture should. */
  readonly look: string;
}

/** A piece, centred in a canvas that the stylesheet makes at least 4 blocks by 2. */
export function ShapePreview({ label, cells, block, look }: ShapePreviewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [[width, height], setSize] = useState([0, 0]);

  useLayoutEffect(() => {
    if (canvas.current) return watchPixelSize(canvas.current, (...size) => setSize(size));
  }, []);

  useLayoutEffect(() => {
    const size = Math.floor(Math.min(width / 4, height / 2));
    if (!canvas.current || size === 0) return;
    const context = context2d(canvas.current);
    context.clearRect(0, 0, width, height);
    const middle = (axis: 0 | 1): number => {
      const values = cells.map((cell) => cell[axis]);
      return (Math.min(...values) + Math.max(...values)) / 2;
    };
    const left = Math.round(width / 2 - (middle(0) + 0.5) * size);
    const floor = Math.round(height / 2 + (middle(1) - 0.5) * size);
    const picture = block(size);
    for (const [x, y] of cells) context.drawImage(picture, left + x * size, floor - y * size);
  }, [look, width, height]);

  return (
    <canvas
      ref={canvas}
      class="preview"
      width={width}
      height={height}
      role="img"
      aria-label={label}
    />
  );
}
