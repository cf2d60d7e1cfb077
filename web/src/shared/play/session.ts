import { batch, type Signal, signal } from "@preact/signals";
import type { Key } from "#generated/types/blocks";
import type { Run } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { Composer } from "../audio/composer";
import { Speaker } from "../audio/speaker";
import { Viewer } from "../replay/viewer";
import { handling } from "../settings/handling";
import { randomSeed } from "../wasm";
import { modeInAddress, putInAddress, seedInAddress, valueInAddress } from "./address";
import type { Shout } from "./Callout";
import { GameClock } from "./clock";
import type { Engine, KeyInput } from "./engine";
import { Scorer } from "./scorer";
import { SHELVES, type Shelf, type Shelved, type Stakes, unpack } from "./shelf";

export type Stage = "ready" | "playing" | "paused" | "over" | "watching";

/** A pause shelves the game too. This is for a browser that crashes. */
const SHELVE_EVERY_MS = 5_000;

/**
 * A sitting at one solo game: it starts, pauses and restarts engines, tells them the time, and asks
 * for a frame only while something moves. A subclass shows the engine.
 */
export abstract class Session<Game extends Engine<Input, Mode>, Input, Mode extends string> {
  readonly stage = signal<Stage>("ready");
  readonly mode: Signal<Mode>;
  readonly shout = signal<Shout>();
  readonly scorer: Scorer;
  /** Drives the engine while a replay is being watched. */
  readonly viewer = signal<Viewer>();
  protected readonly speaker: Speaker;
  private readonly stopMusic: () => void;
  private readonly shelf: Shelf;
  private readonly shelving: number;
  private clock = new GameClock(0);
  /** The player's own game, while a replay has its place. */
  private aside: { engine: Game; stage: Stage } | undefined;
  private frameRequest = 0;
  private disposed = false;

  protected constructor(
    readonly game: SoloGame,
    protected engine: Game,
    musicTempo: number,
  ) {
    this.mode = signal(engine.mode());
    this.shelf = SHELVES[game];
    this.scorer = new Scorer(game);
    this.speaker = new Speaker(game);
    const isPlaying = (): boolean => this.stage.value === "playing";
    this.stopMusic = this.speaker.accompany(new Composer(musicTempo), isPlaying);
    this.shelving = setInterval(() => isPlaying() && this.shelve(), SHELVE_EVERY_MS);
  }

  protected abstract createEngine(seed: bigint, mode: Mode): Game;

  /** Throws, saying why, if the replay cannot be read. */
  protected abstract openEngine(replay: Uint8Array): Game;

  /** Forgets what was on the screen, since the engine is another or has jumped in time. */
  protected abstract showAfresh(): void;

  /** Takes in the engine's news and draws. Returns whether an effect needs more frames. */
  protected abstract present(now: number): boolean;

  /** The unfinished game that the start screen offers. */
  waitingGame(isDaily: boolean = this.wantsDaily): Shelved | undefined {
    if (!isDaily) return this.shelf.at(this.mode.value, "ranked");
    const [shelved, daily] = [this.shelf.at("", "daily"), this.scorer.supply?.daily.value];
    return shelved?.seed === daily?.seed ? shelved : undefined;
  }

  /** Whether the next game is the daily challenge: after a try at it, or by a link to it. */
  get wantsDaily(): boolean {
    const isLinked = valueInAddress("daily") !== undefined && this.stage.value === "ready";
    return isLinked || this.scorer.stakes.value === "daily";
  }

  /** Brings back the game that was open last, unless the address asks for something else. */
  restore(): void {
    const last = this.shelf.latest(modeInAddress());
    const isWanted = !valueInAddress("ghost") && !valueInAddress("daily");
    if (last?.page && isWanted) this.takeUp(last);
  }

  /** Lets go of a paused game that another tab has taken up, so that its seed has one ending. */
  checkShelf(): void {
    const isTaken = !this.shelf.isHeld(this.mode.value, this.scorer.stakes.value);
    if (this.stage.value !== "paused" || !isTaken) return;
    this.stage.value = "ready";
    this.reset();
  }

  chooseMode(mode: Mode): void {
    putInAddress("daily", undefined);
    this.reset(mode);
    putInAddress("mode", mode);
  }

  /** Back to the start screen, with a new game behind it. One in play stays on the shelf. */
  reset(mode: Mode = this.mode.value): void {
    this.setAside();
    this.scorer.begin("unranked");
    this.load(this.createEngine(seedInAddress() ?? randomSeed(), mode), "ready").free();
  }

  /** Starts a new game at once, in place of any unfinished one of its kind. */
  start(isDaily: boolean = this.wantsDaily): void {
    batch(() => {
      this.setAside();
      const { seed, mode, stakes } = this.scorer.deal(this.engine, isDaily);
      this.giveUp(mode, stakes);
      this.scorer.begin(stakes);
      this.load(this.createEngine(seed, mode), "paused").free();
      this.resume();
    });
  }

  /** From the start screen, carries on with the waiting game, or else starts one. */
  play(isDaily: boolean = this.wantsDaily): void {
    const waiting = this.waitingGame(isDaily);
    if (waiting) this.takeUp(waiting);
    if (this.stage.value === "paused") this.resume();
    else if (this.stage.value === "ready") this.start(isDaily);
  }

  resume(): void {
    this.clock.resume(performance.now());
    this.stage.value = "playing";
    // A reload must find the address and the game agreed.
    if (modeInAddress()) putInAddress("mode", this.mode.value);
    putInAddress("daily", undefined);
    this.redraw();
  }

  pause(): void {
    if (this.stage.value !== "playing") return;
    this.send("release_all", performance.now());
    this.stage.value = "paused";
    this.shelve();
  }

  /** What the one button does: pause, resume, or play again. */
  toggle(): void {
    if (this.viewer.value) this.viewer.value.toggle();
    else if (this.stage.value === "playing") this.pause();
    else if (this.stage.value === "paused") this.resume();
    else if (this.stage.value === "ready") this.play();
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
    putInAddress("replay", undefined);
    this.load(aside.engine, aside.stage).free();
    this.checkShelf();
  }

  /** Makes the replay, as far as it has been watched, the player's own game. */
  takeOver(): void {
    const { viewer, engine } = this;
    if (!viewer.value || engine.isOver()) return;
    const [own, at] = [this.openEngine(viewer.value.replay), engine.now()];
    this.setAside();
    own.seek(at);
    own.apply({ retune: handling.value });
    this.scorer.begin("practice");
    this.load(own, "paused").free();
    putInAddress("mode", own.mode());
    this.shelve();
  }

  redraw(): void {
    if (!this.disposed) this.frameRequest ||= requestAnimationFrame(this.frame);
  }

  dispose(): void {
    this.aside?.engine.free();
    this.pause();
    if (this.stage.value === "paused") this.keepBest();
    this.stage.value = "ready";
    this.scorer.close();
    this.stopMusic();
    this.disposed = true;
    clearInterval(this.shelving);
    cancelAnimationFrame(this.frameRequest);
    this.engine.free();
  }

  /** Whether time alone can change the game, which then needs every frame. */
  protected get isRealTime(): boolean {
    return true;
  }

  protected finish(): void {
    if (this.viewer.value) return;
    this.scorer.finish(this.engine);
    this.shelf.clear(this.mode.value, this.scorer.stakes.value);
    this.stage.value = "over";
  }

  protected keepBest(): void {
    if (!this.viewer.value) this.scorer.keepBest(this.engine);
  }

  /** Puts an engine on the screen, and returns the one that was there. */
  private load(engine: Game, stage: Stage): Game {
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
    this.shout.value = undefined;
    this.showAfresh();
    this.redraw();
  }

  private shelve(): void {
    this.shelf.put(this.engine, this.scorer.stakes.value);
  }

  private takeUp(shelved: Shelved): void {
    const engine = unpack(shelved, (replay) => this.openEngine(replay));
    if (!engine) return;
    engine.apply("release_all");
    this.scorer.begin(shelved.stakes);
    this.load(engine, "paused").free();
    if (engine.isOver()) this.finish();
    else this.shelve();
  }

  private setAside(): void {
    this.stopWatching();
    if (this.stage.value !== "playing" && this.stage.value !== "paused") return;
    this.keepBest();
    this.shelf.put(this.engine, this.scorer.stakes.value, true);
  }

  private giveUp(mode: Mode, stakes: Stakes): void {
    const old = this.shelf.at(mode, stakes);
    const engine = old?.stakes === "ranked" && unpack(old, (replay) => this.openEngine(replay));
    if (old) this.shelf.clear(mode, stakes);
    if (!engine) return;
    this.scorer.abandon(engine);
    engine.free();
  }

  private readonly frame = (now: number): void => {
    this.frameRequest = 0;
    const isPlaying = this.stage.value === "playing";
    if (isPlaying) this.engine.advanceTo(this.clock.read(now));
    const isShowing = this.viewer.value?.tick(now) ?? false;
    const isAnimating = batch(() => this.present(now));
    if (isAnimating || isShowing || (isPlaying && this.isRealTime)) this.redraw();
  };
}

export type AnySession = Session<Engine, never, string>;
