import { batch, signal } from "@preact/signals";
import type { SoloGame } from "#generated/types/replay";
import { Composer } from "../audio/composer";
import { Speaker } from "../audio/speaker";
import { handling } from "../settings/handling";
import { randomSeed } from "../wasm";
import { modeInAddress, putInAddress, seedInAddress, valueInAddress, wasReloaded } from "./address";
import { Deck } from "./deck";
import type { Engine } from "./engine";
import { Scorer } from "./scorer";
import { SHELVES, type Shelf, type Shelved, type Stakes, unpack } from "./shelf";

/** A pause shelves the game too. This is for a browser that crashes. */
const SHELVE_EVERY_MS = 5_000;

/** A sitting at one solo game: which game is on the deck, and what becomes of it. A subclass shows it. */
export abstract class Session<
  Game extends Engine<Input, Mode>,
  Input,
  Mode extends string,
> extends Deck<Game, Input, Mode> {
  readonly scorer: Scorer;
  readonly isAskingToRestart = signal(false);
  protected readonly speaker: Speaker;
  private readonly stopMusic: () => void;
  private readonly shelf: Shelf;
  private readonly shelving: number;

  protected constructor(
    readonly game: SoloGame,
    engine: Game,
    musicTempo: number,
  ) {
    super(engine);
    this.shelf = SHELVES[game];
    this.scorer = new Scorer(game);
    this.speaker = new Speaker(game);
    const isPlaying = (): boolean => this.stage.value === "playing";
    this.stopMusic = this.speaker.accompany(new Composer(musicTempo), isPlaying);
    this.shelving = setInterval(() => isPlaying() && this.shelve(), SHELVE_EVERY_MS);
  }

  protected abstract createEngine(seed: bigint, mode: Mode): Game;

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
    const isWanted = wasReloaded() || !(valueInAddress("ghost") ?? valueInAddress("daily"));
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

  /** What the restart key does. A paused game is given up only at the second press. */
  restart(): void {
    if (this.stage.value === "paused" && !this.isAskingToRestart.value) {
      this.isAskingToRestart.value = true;
    } else {
      this.start();
    }
  }

  /** From the start screen, carries on with the waiting game, or else starts one. */
  play(isDaily: boolean = this.wantsDaily): void {
    const waiting = this.waitingGame(isDaily);
    if (waiting) this.takeUp(waiting);
    if (this.stage.value === "paused") this.resume();
    else if (this.stage.value === "ready") this.start(isDaily);
  }

  override resume(): void {
    super.resume();
    this.isAskingToRestart.value = false;
    // A reload must find the address and the game agreed.
    if (modeInAddress()) putInAddress("mode", this.mode.value);
    putInAddress("daily", undefined);
  }

  override pause(): void {
    if (this.stage.value !== "playing") return;
    super.pause();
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

  /** Takes back a move, in a game that allows it. */
  undo(_at: number): void {}

  override stopWatching(): void {
    if (!this.viewer.value) return;
    super.stopWatching();
    putInAddress("replay", undefined);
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

  override dispose(): void {
    this.pause();
    if (this.stage.value === "paused") this.keepBest();
    this.scorer.close();
    this.stopMusic();
    clearInterval(this.shelving);
    super.dispose();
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
}

export type AnySession = Session<Engine, never, string>;
