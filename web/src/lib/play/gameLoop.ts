import { batch, type Signal, signal } from "@preact/signals";
import type { Key } from "#generated/types/blocks";
import type { Run } from "#generated/types/protocol";
import { Viewer } from "#lib/replay/viewer";
import { preferences } from "#lib/settings/preferences";
import type { Engine, KeyInput } from "#lib/wasm/engine";
import type { CalloutText } from "./callouts";
import { GameClock } from "./clock";

export type Stage = "ready" | "playing" | "paused" | "over" | "watching";

/**
 * Runs one engine at a time, live or as a replay. It tells the engine the time, and asks for a
 * frame only while something moves.
 */
export abstract class GameLoop<Game extends Engine<Input, Mode>, Input, Mode extends string> {
  readonly stage = signal<Stage>("ready");
  readonly mode: Signal<Mode>;
  readonly callout = signal<CalloutText>();
  /** Drives the engine while a replay is being watched. */
  readonly viewer = signal<Viewer>();
  private clock = new GameClock(0);
  /** The player's own game, while a replay has its place. */
  private aside: { engine: Game; stage: Stage } | undefined;
  private frameRequest = 0;
  private disposed = false;

  protected constructor(protected engine: Game) {
    this.mode = signal(engine.mode());
  }

  /** Throws, saying why, if the replay cannot be read. */
  protected abstract openEngine(replay: Uint8Array): Game;

  /** Forgets what was on the screen, since the engine is another or has jumped in time. */
  protected abstract showAfresh(): void;

  /** Takes in the engine's news and draws. Returns whether an effect needs more frames. */
  protected abstract present(now: number): boolean;

  get isPlaying(): boolean {
    return this.stage.value === "playing";
  }

  resume(): void {
    this.engine.guardSoftDrop(preferences.value.softDropGuard);
    this.clock.resume(performance.now());
    this.stage.value = "playing";
    this.redraw();
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.send("release_all", performance.now());
    this.stage.value = "paused";
  }

  /** Applies an input as of `at`, the moment at which the player made it. */
  send(input: Input | KeyInput, at: number): void {
    if (!this.isPlaying) return;
    this.engine.advanceTo(this.clock.read(at));
    this.engine.apply(input);
    this.redraw();
  }

  tap(key: Key, at: number): void {
    this.send({ press: key }, at);
    this.send({ release: key }, at);
  }

  /** Shows a replay in place of the player's game. Throws, saying why, if it cannot be read. */
  watch(replay: Uint8Array<ArrayBuffer>, run?: Run): void {
    const engine = this.openEngine(replay);
    this.stopWatching();
    this.pause();
    const stage = this.stage.value;
    this.aside = { stage, engine: this.load(engine, "watching") };
    const redraw = (hasJumped: boolean): void => (hasJumped ? this.jump() : this.redraw());
    this.viewer.value = new Viewer(engine, replay, run, redraw);
  }

  stopWatching(): void {
    const { aside } = this;
    if (!aside) return;
    this.aside = undefined;
    this.viewer.value = undefined;
    this.load(aside.engine, aside.stage).free();
  }

  redraw(): void {
    if (!this.disposed) this.frameRequest ||= requestAnimationFrame(this.frame);
  }

  dispose(): void {
    this.stage.value = "ready";
    this.disposed = true;
    cancelAnimationFrame(this.frameRequest);
    this.aside?.engine.free();
    this.engine.free();
  }

  /** Whether time alone can change the game, which then needs every frame. */
  protected get isRealTime(): boolean {
    return true;
  }

  /** Puts an engine on the screen, and returns the one that was there. */
  protected load(engine: Game, stage: Stage): Game {
    const last = this.engine;
    this.engine = engine;
    this.clock = new GameClock(engine.now());
    batch(() => {
      this.mode.value = engine.mode();
      this.stage.value = stage;
      this.jump();
    });
    return last;
  }

  private jump(): void {
    this.callout.value = undefined;
    this.showAfresh();
    this.redraw();
  }

  private readonly frame = (now: number): void => {
    this.frameRequest = 0;
    const { isPlaying } = this;
    if (isPlaying) this.engine.advanceTo(this.clock.read(now));
    const isShowing = this.viewer.value?.tick(now) ?? false;
    const isAnimating = batch(() => this.present(now));
    if (isAnimating || isShowing || (isPlaying && this.isRealTime)) this.redraw();
  };
}
