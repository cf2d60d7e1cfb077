import { signal } from "@preact/signals";
import type { Event, Input, View } from "#generated/types/blocks";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import type { Controller } from "#lib/play/controller";
import { GameLoop } from "#lib/play/gameLoop";
import { Presenter } from "../presenter";

/** Longer than any wait between a held key's repeats. */
const IDLE_MS = 2_000;

/** A game with no gravity, which is not recorded. */
export interface StudyEngine {
  advanceTo(millis: number): void;
  apply(input: Input): void;
  takeEvents(): Event[];
  view(): View;
  free(): void;
}

/** Shows a moment of a review or an exercise, and lets the player play on it. */
export class StudyBoard<Engine extends StudyEngine> implements Controller<Input> {
  readonly presenter: Presenter;
  readonly takesInput = signal(false);
  /** Rises whenever the engine is replaced. */
  readonly loads = signal(0);
  private readonly loop = new GameLoop((now) => this.frame(now));
  private readonly soundPlayer = new SoundPlayer("blocks");
  private events: Event[] = [];
  private activeAt = 0;

  /** `onLock` gets the events of the input that locked a piece. */
  constructor(
    public engine: Engine,
    private readonly onLock: (events: readonly Event[]) => void,
  ) {
    this.presenter = new Presenter(engine.view(), this.loop.redraw);
  }

  get isPlaying(): boolean {
    return this.takesInput.value;
  }

  load(engine: Engine, takesInput: boolean): void {
    this.engine.free();
    [this.engine, this.events] = [engine, []];
    this.presenter.reset(engine.view());
    this.loop.run(0);
    this.takesInput.value = takesInput;
    this.loads.value++;
  }

  send(input: Input, at: number): void {
    if (!this.isPlaying) return;
    this.activeAt = at;
    this.engine.advanceTo(this.loop.timeAt(at));
    this.engine.apply(input);
    const events = this.engine.takeEvents();
    this.events.push(...events);
    this.loop.redraw();
    if (events.some(({ type }) => type === "locked")) this.onLock(events);
  }

  dispose(): void {
    this.takesInput.value = false;
    this.loop.dispose();
    this.engine.free();
  }

  private frame(now: number): boolean {
    const { engine, soundPlayer, isPlaying } = this;
    if (isPlaying) engine.advanceTo(this.loop.timeAt(now));
    const [view, events] = [engine.view(), [...this.events.splice(0), ...engine.takeEvents()]];
    if (events.length > 0) this.activeAt = now;
    // Where a piece would land means nothing while it cannot be moved.
    if (!isPlaying && view.phase.type === "falling") view.phase.ghost = null;
    const isAnimating = this.presenter.present({ view, events, soundPlayer, panelLagMs: 0 }, now);
    return isAnimating || (isPlaying && now - this.activeAt < IDLE_MS);
  }
}
