import { SAND } from "#generated/types/constants";
import type { Event, Status } from "#generated/types/sand";
import type { Picture } from "#lib/graphics/canvas";
import { preferences } from "#lib/settings/preferences";
import type { RendererChoice } from "../options";
import { tryVoxels } from "./choose";
import { FlatRenderer } from "./flat";
import { Overlay } from "./overlay";
import { SandReader, type SandSource } from "./reader";
import type { SandRenderer } from "./renderer";
import { SlowFrameDetector } from "./slowFrames";

/** Pixels enough for a flat grain and its seam. A denser screen enlarges them by a whole number. */
const PICTURE_GRAIN = 6;
/** Following every frame of running sand would make the bars flicker. */
const REACH_GAP_MS = 120;
const NOT_REACHED = { revision: -1, at: -Infinity };

/**
 * The field on the page: a renderer for the sand, under the overlay. It starts flat, so that play
 * never waits for 3D, and goes back to flat if 3D is lost or proves too slow.
 */
export class Scene {
  private renderer: SandRenderer = new FlatRenderer();
  private readonly overlay = new Overlay();
  private readonly reader: SandReader;
  private slowFrames: SlowFrameDetector | undefined;
  private size = { width: 1, height: 1 };
  private drawnRevision: number | undefined;
  private drawnPatterns = false;
  private reached = NOT_REACHED;
  /** Counts choices, so that a slow one cannot overtake a later one. */
  private choices = 0;

  constructor(
    private readonly host: HTMLElement,
    memory: WebAssembly.Memory,
    private readonly requestFrame: () => void,
  ) {
    this.reader = new SandReader(memory);
    host.prepend(this.renderer.canvas, this.overlay.canvas);
    host.dataset.renderer = "flat";
  }

  async choose(choice: RendererChoice): Promise<void> {
    const number = ++this.choices;
    const voxels = await tryVoxels(choice);
    if (number !== this.choices) return voxels?.dispose();
    if (!voxels) return this.goFlat();
    this.replaceRenderer(voxels, "voxel");
    this.slowFrames = choice === "auto" ? new SlowFrameDetector() : undefined;
    voxels.canvas.addEventListener("webglcontextlost", () => {
      if (this.renderer === voxels) this.goFlat();
    });
  }

  resize(width: number, height: number): void {
    this.size = { width, height };
    const isFlat = this.renderer instanceof FlatRenderer;
    const scale = isFlat ? Math.max(1, Math.floor(width / (SAND.width * PICTURE_GRAIN))) : 1;
    const pixels = (length: number): number => Math.max(1, Math.round(length / scale));
    this.renderer.resize(pixels(width), pixels(height));
    this.overlay.resize(pixels(width), pixels(height));
    this.drawnRevision = undefined;
  }

  /** Clears the effects of the last game. */
  reset(): void {
    this.overlay.reset();
    this.reached = NOT_REACHED;
    this.drawnRevision = undefined;
  }

  react(event: Event, now: number): void {
    this.overlay.react(event, now);
  }

  /** Returns whether an effect needs more frames. */
  draw(game: SandSource, status: Status, now: number): boolean {
    const { patterns } = preferences.value;
    const hasChanged = game.revision() !== this.drawnRevision || patterns !== this.drawnPatterns;
    if (hasChanged) {
      this.drawnRevision = game.revision();
      this.drawnPatterns = patterns;
      this.renderer.draw(this.reader.cells(game), game.height(), patterns);
    }
    const isReachDue = this.drawReaches(game, status, now);
    if (this.slowFrames?.isTooSlow(now, hasChanged)) this.goFlat();
    return this.overlay.draw(this.reader.piece(game), status, patterns, now) || isReachDue;
  }

  picture(game: SandSource): Picture {
    const renderer = new FlatRenderer();
    renderer.resize(SAND.width * PICTURE_GRAIN, SAND.height * PICTURE_GRAIN);
    renderer.draw(this.reader.cells(game), game.height(), preferences.value.patterns);
    return renderer.canvas;
  }

  /** The x, in grains, under a point of the window. */
  grainAt(clientX: number): number {
    const { left, width } = this.host.getBoundingClientRect();
    return Math.round(this.renderer.grainAt(Math.min(1, Math.max(0, (clientX - left) / width))));
  }

  dispose(): void {
    this.choices++;
    const { renderer } = this;
    this.renderer = new FlatRenderer();
    renderer.dispose();
    renderer.canvas.remove();
    this.overlay.canvas.remove();
  }

  /** Returns whether the bars are behind the sand, and so need another frame. */
  private drawReaches(game: SandSource, { colours }: Status, now: number): boolean {
    if (colours === null || game.revision() === this.reached.revision) return false;
    if (now - this.reached.at < REACH_GAP_MS) return true;
    this.reached = { revision: game.revision(), at: now };
    this.overlay.reaches = this.reader.reaches(game);
    return false;
  }

  private goFlat(): void {
    this.slowFrames = undefined;
    if (!(this.renderer instanceof FlatRenderer)) this.replaceRenderer(new FlatRenderer(), "flat");
  }

  private replaceRenderer(renderer: SandRenderer, name: string): void {
    const old = this.renderer;
    this.renderer = renderer;
    old.canvas.replaceWith(renderer.canvas);
    old.dispose();
    this.host.dataset.renderer = name;
    this.resize(this.size.width, this.size.height);
    this.requestFrame();
  }
}
