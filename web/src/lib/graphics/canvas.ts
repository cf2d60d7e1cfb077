import { problemText } from "#lib/text/problems";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export type Picture = HTMLCanvasElement | ImageBitmap;

export function context2d(canvas: HTMLCanvasElement | OffscreenCanvas): Context {
  const context = canvas.getContext("2d") as Context | null;
  if (!context) throw new Error(problemText.noCanvas);
  return context;
}

/** A picture drawn once, to be copied many times, which is quicker from a bitmap than a canvas. */
export function sprite(
  width: number,
  height: number,
  draw: (context: Context) => void,
): ImageBitmap {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  draw(context2d(canvas));
  return canvas.transferToImageBitmap();
}

/** Reports an element's size in device pixels, now and on each change, until stopped. */
export function watchPixelSize(
  element: Element,
  onSize: (width: number, height: number) => void,
): () => void {
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const { width, height } = entry.contentRect;
    onSize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
  });
  try {
    // This box also changes with the pixel ratio, as when a window moves to another screen.
    observer.observe(element, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(element);
  }
  return () => observer.disconnect();
}
