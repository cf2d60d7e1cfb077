import { batch, type Signal, signal } from "@preact/signals";
import type { Key, Measure } from "#generated/types/blocks";
import { Composer } from "../audio/composer";
import { Speaker } from "../audio/speaker";
import { offerBest } from "../settings/bests";
import type { GameName } from "../settings/preferences";
import { putModeInAddress } from "./address";
import type { Shout } from "./Callout";
import { GameClock } from "./clock";

export type Stage = "ready" | "playing" | "paused" | "over";

/** The inputs that both falling games take. */
export type KeyInput = { press: Key } | { release: Key } | "release_all";

/** A game of the WebAssembly rules. */
export interface Engine<Input> {
  advanceTo(millis: number): void;
  apply(input: Input | KeyInput): void;
  free(): void;
}

/**
 * A sitting at one solo game: it starts, pauses and restarts engines, tells them the time, and asks
 * for a frame only while something moves. A subclass shows the engine.
 */
export abstract class Session<Game extends Engine<Input>, Input, Mode extends string> {
  readonly stage = signal<Stage>("ready");
  readonly mode: Signal<Mode>;
  readonly shout = signal<Shout>();
  /** Whether the game that has just ended set a personal best. */
  readonly isBest = signal(false);
  protected readonly speaker: Speaker;
  private readonly stopMusic: () => void;
  private clock = new GameClock();
  private frameRequest = 0;
  private disposed = false;

  protected constructor(
    private readonly game: GameName,
    mode: Mode,
    protected engine: Game,
    musicTempo: number,
  ) {
    this.mode = signal(mode);
    this.speaker = new Speaker(game);
    const isPlaying = (): boolean => this.stage.value === "playing";
    this.stopMusic = this.speaker.accompany(new Composer(musicTempo), isPlaying);
  }

  protected abstract createEngine(): Game;

  /** Takes in the engine's news and draws. Returns whether an effect needs more frames. */
  protected abstract present(now: number): boolean;

  /** What the game offers as a personal best so far. */
  protected abstract result(): Measure | null;

  chooseMode(mode: Mode): void {
    this.abandon();
    this.mode.value = mode;
    putModeInAddress(mode);
    this.reset();
  }

  /** Back to the start screen, with a new game behind it. */
  reset(): void {
    this.abandon();
    const fresh = this.createEngine();
    this.engine.free();
    this.engine = fresh;
    this.clock = new GameClock();
    this.shout.value = undefined;
    this.isBest.value = false;
    this.redraw();
  }

  /** Starts a new game at once. */
  start(): void {
    batch(() => {
      this.reset();
      this.resume();
    });
  }

  resume(): void {
    this.clock.resume(performance.now());
    this.stage.value = "playing";
    this.redraw();
  }

  pause(): void {
    if (this.stage.value !== "playing") return;
    this.send("release_all", performance.now());
    this.stage.value = "paused";
  }

  /** What the one button does: pause, resume, or play again. */
  toggle(): void {
    if (this.stage.value === "playing") this.pause();
    else if (this.stage.value === "paused") this.resume();
    else this.start();
  }

  /** Applies an input as of `at`, the moment at which the player made it. */
  send(input: Input | KeyInput, at: number): void {
    if (this.stage.value !== "playing") return;
    this.engine.advanceTo(this.clock.read(at));
    this.engine.apply(input);
    this.redraw();
  }

  tap(key: Key, at: number): void {
    this.send({ press: key }, at);
    this.send({ release: key }, at);
  }

  /** Takes back a move, in a game that allows it. */
  undo(_at: number): void {}

  redraw(): void {
    if (!this.disposed) this.frameRequest ||= requestAnimationFrame(this.frame);
  }

  dispose(): void {
    this.abandon();
    this.stopMusic();
    this.disposed = true;
    cancelAnimationFrame(this.frameRequest);
    this.engine.free();
  }

  /** Whether time alone can change the game, which then needs every frame. */
  protected get isRealTime(): boolean {
    return true;
  }

  protected finish(): void {
    this.isBest.value = this.keepBest();
    this.stage.value = "over";
  }

  /** Keeps the result if it is a personal best, and says whether it was. */
  protected keepBest(): boolean {
    const result = this.result();
    return result !== null && offerBest(this.game, this.mode.value, result);
  }

  /** A record score counts even if its game is never finished. */
  private abandon(): void {
    if (this.stage.value === "playing" || this.stage.value === "paused") this.keepBest();
    this.stage.value = "ready";
  }

  private readonly frame = (now: number): void => {
    this.frameRequest = 0;
    const isPlaying = this.stage.value === "playing";
    if (isPlaying) this.engine.advanceTo(this.clock.read(now));
    const isAnimating = batch(() => this.present(now));
    if (isAnimating || (isPlaying && this.isRealTime)) this.redraw();
  };
}

export type AnySession = Session<Engine<never>, never, string>;
