import { batch, type Signal, signal } from "@preact/signals";
import type { Run } from "#generated/types/protocol";
import type { Controller } from "#lib/play/controller";
import { GameLoop } from "#lib/play/gameLoop";
import { Playback } from "#lib/replay/playback";
import { preferences } from "#lib/settings/preferences";
import type { Engine, KeyInput } from "#lib/wasm/engine";
import type { SoloAdapter } from "./adapter";

export type Stage = "ready" | "playing" | "paused" | "over" | "watching";

/** The one engine that is on the screen, played by the player or from a replay. */
export class SoloBoard<Game extends Engine<Input, Mode>, Input, Mode extends string>
  implements Controller<Input>
{
  readonly stage = signal<Stage>("ready");
  readonly mode: Signal<Mode>;
  /** Set while a replay is being watched. */
  readonly playback = signal<Playback>();
  readonly loop = new GameLoop((now, elapsed) => this.frame(now, elapsed));
  lastInputAt = 0;
  /** The player's own game, while a replay has its place. */
  private suspended: { engine: Game; stage: Stage } | undefined;

  constructor(
    private readonly adapter: SoloAdapter<Game, Mode>,
    public engine: Game,
  ) {
    this.mode = signal(engine.mode());
  }

  get isPlaying(): boolean {
    return this.stage.value === "playing";
  }

  resume(): void {
    this.engine.guardSoftDrop(preferences.value.softDropGuard);
    this.loop.run(this.engine.now());
    this.stage.value = "playing";
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.send("release_all", performance.now());
    this.stage.value = "paused";
  }

  /** Applies an input as of `at`, the moment at which the player made it. */
  send(input: Input | KeyInput, at: number): void {
    if (!this.isPlaying) return;
    this.lastInputAt = at;
    this.engine.advanceTo(this.loop.timeAt(at));
    this.engine.apply(input);
    this.loop.redraw();
  }

  /** Shows a replay's engine in place of the player's game. */
  watch(engine: Game, replay: Uint8Array<ArrayBuffer>, run?: Run): void {
    this.suspended = { stage: this.stage.value, engine: this.swap(engine, "watching") };
    this.playback.value = new Playback(engine, replay, run, (hasJumped) => {
      if (hasJumped) this.adapter.reset(engine);
      this.loop.redraw();
    });
  }

  stopWatching(): void {
    const { suspended } = this;
    if (!suspended) return;
    this.suspended = undefined;
    this.playback.value = undefined;
    this.swap(suspended.engine, suspended.stage).free();
  }

  /** Puts an engine on the screen, and returns the one that was there. */
  swap(engine: Game, stage: Stage): Game {
    const previous = this.engine;
    this.engine = engine;
    batch(() => {
      this.mode.value = engine.mode();
      this.stage.value = stage;
      this.adapter.reset(engine);
    });
    this.loop.redraw();
    return previous;
  }

  dispose(): void {
    this.stage.value = "ready";
    this.loop.dispose();
    this.suspended?.engine.free();
    this.engine.free();
  }

  private frame(now: number, elapsed: number): boolean {
    const { isPlaying, adapter, engine } = this;
    if (isPlaying) engine.advanceTo(this.loop.timeAt(now));
    const isReplaying = this.playback.value?.advance(elapsed) ?? false;
    return adapter.present(engine, now) || isReplaying || (isPlaying && !adapter.isIdle?.());
  }
}
