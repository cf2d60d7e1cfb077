/** One way of drawing the sand, on a canvas of its own that covers the field exactly. */
export interface SandRenderer {
  readonly canvas: HTMLCanvasElement;
  /** In device pixels. The next `draw` must follow. */
  resize(width: number, height: number): void;
  /** Called only when the picture has changed. `rows` is how many rows hold any sand. */
  draw(cells: Uint8Array, rows: number, patterns: boolean): void;
  /** The x, in grains, under a point that is `across` of the way from the left wall to the right. */
  grainAt(across: number): number;
  dispose(): void;
}
