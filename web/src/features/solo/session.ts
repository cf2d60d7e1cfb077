import { batch, effect, signal } from "@preact/signals";
import type { SoloGame } from "#generated/types/replay";
import { fitAddressTo, putInAddress, seedInAddress, valueInAddress } from "#lib/address/query";
import { Composer } from "#lib/audio/composer";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { isInPlay } from "#lib/browser/attention";
import { GameLoop } from "#lib/play/gameLoop";
import { randomSeed } from "#lib/random/random";
import { handling } from "#lib/settings/handling";
import { showToast } from "#lib/ui/Toast";
import { type Engine, replayOf } from "#lib/wasm/engine";
import { newOrigin, type Origin, type SavedGame } from "./savedGames";
import { Scorer } from "./scorer";
import { UnfinishedGames } from "./unfinished";

/** Until then, one press of the restart key is enough, since a bad start is best left quickly. */
const QUICK_RESTART_MS = 30_000;

/** A pause saves the game too. This is for a browser that crashes. */
const SAVE_EVERY_MS = 5_000;

/** A sitting at one solo game: which game is loaded, and what becomes of it. A subclass shows it. */
export abstract class Session<
  Game extends Engine<Input, Mode>,
  Input,
  Mode extends string,
> extends GameLoop<Game, Input, Mode> {
  readonly scorer: Scorer;
  readonly unfinished: UnfinishedGames<Game>;
  /** The restart key has been pressed once, and a second press gives the game up. */
  readonly isAskingToRestart = signal(false);
  protected readonly soundPlayer: SoundPlayer;
  private readonly stops: readonly (() => void)[];
  private readonly saving: number;
  /** Where the game on the screen came from. It changes with every game, even one not begun. */
  private readonly origin = signal(newOrigin("unranked"));

  protected constructor(
    readonly game: SoloGame,
    engine: Game,
    musicTempo: number,
  ) {
    super(engine);
    this.scorer = new Scorer(game);
    this.unfinished = new UnfinishedGames(game, this.scorer, {
      open: (replay) => this.openEngine(replay),
      setupOf: (engine) => this.setupOf(engine),
    });
    this.soundPlayer = new SoundPlayer(game);
    this.stops = [
      this.soundPlayer.accompany(new Composer(musicTempo), () => this.isPlaying),
      effect(() => {
        isInPlay.value = this.isPlaying;
      }),
    ];
    this.saving = setInterval(() => this.isPlaying && this.saveGame(), SAVE_EVERY_MS);
  }

  protected abstract createEngine(seed: bigint, mode: Mode): Game;

  /** What the start screen chose for a game that is at its start, besides the mode. */
  protected setupOf(_engine: Game): string {
    return "";
  }

  /** Makes a saved game's setup the chosen one, so that a restart has it too. */
  protected adoptSetup(_engine: Game): void {}

  /** The unfinished game that is just what the start screen and the address ask for. */
  waitingGame(isDaily: boolean = this.wantsDaily): SavedGame | undefined {
    // Read, so that whoever asks is told when the game behind the start screen is replaced.
    void this.origin.value;
    return isDaily ? this.unfinished.todaysDaily() : this.unfinished.like(this.engine);
  }

  /** Whether the next game is the daily challenge: after a try at it, or by a link to it. */
  get wantsDaily(): boolean {
    const isLinked = valueInAddress("daily") !== undefined && this.stage.value === "ready";
    return isLinked || this.scorer.stakes.value === "daily";
  }

  /** Whether the game on the screen is a daily challenge whose day has ended. */
  get isPastDaily(): boolean {
    const today = this.scorer.supply?.daily?.seed;
    return this.scorer.stakes.value === "daily" && today !== String(this.engine.seed());
  }

  /** Why the next game will not count as the player expects, if it will not. */
  get warning(): string | undefined {
    if (this.origin.value.takenOverAt !== undefined) return undefined;
    return this.scorer.warning(this.mode.value, this.wantsDaily);
  }

  restore(): void {
    const last = this.unfinished.lastOpen();
    if (last) this.takeUp(last);
  }

  /** Lets go of a game that another tab has taken up, so that its seed has one ending. */
  checkSavedGames(): void {
    const holder = this.unfinished.savedGames.holderOf(this.origin.value.id);
    // A game in play may not have been saved yet. A paused one has, so another tab has ended it.
    if (!this.isUnfinished || holder === "this tab" || (this.isPlaying && !holder)) return;
    this.stage.value = "ready";
    this.reset();
  }

  chooseMode(mode: Mode): void {
    putInAddress("daily", undefined);
    this.reset(mode);
    putInAddress("mode", mode);
  }

  /** Back to the start screen, with a new game behind it. One in play stays saved. */
  reset(mode: Mode = this.mode.value): void {
    this.setAside();
    const engine = this.createEngine(seedInAddress() ?? randomSeed(), mode);
    this.begin(engine, newOrigin("unranked"), "ready");
  }

  /** Starts a new game at once. The only one that it gives up is the one on the screen. */
  start(isDaily: boolean = this.wantsDaily): void {
    batch(() => {
      this.stopWatching();
      const { takenOverAt } = this.origin.value;
      const replay = takenOverAt !== undefined && replayOf(this.engine);
      if (replay) {
        this.giveUp();
        this.practise(replay, takenOverAt);
        this.resume();
      } else {
        this.deal(isDaily);
      }
    });
  }

  /** What the restart key does. A game that is paused or well under way takes a second press. */
  restart(): void {
    const isLong = this.isPlaying && this.engine.now() > QUICK_RESTART_MS;
    if (isLong) this.pause();
    if (this.stage.value === "paused" && !this.isAskingToRestart.value) {
      this.isAskingToRestart.value = true;
    } else {
      this.start();
    }
  }

  /** From the start screen, carries on with the waiting game, or else starts one. */
  play(isDaily: boolean = this.wantsDaily): void {
    const waiting = this.waitingGame(isDaily);
    if (waiting) this.carryOn(waiting);
    if (this.stage.value === "ready") this.start(isDaily);
  }

  carryOn(savedGame: SavedGame): void {
    this.takeUp(savedGame);
    if (this.stage.value === "paused") this.resume();
  }

  /** Starts a new game in place of one that the start screen offers. */
  replace(savedGame: SavedGame): void {
    this.start();
    if (this.isPlaying) this.unfinished.giveUp(savedGame);
  }

  override resume(): void {
    super.resume();
    this.isAskingToRestart.value = false;
    fitAddressTo(this.mode.value, this.engine.seed());
  }

  override pause(): void {
    if (this.stage.value !== "playing") return;
    super.pause();
    this.saveGame();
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
    this.checkSavedGames();
  }

  /** Makes the replay, as far as it has been watched, the player's own game. */
  takeOver(): void {
    const { viewer, engine } = this;
    if (!viewer.value || engine.isOver()) return;
    const [{ replay }, at] = [viewer.value, engine.now()];
    this.setAside();
    this.practise(replay, at);
    putInAddress("mode", this.mode.value);
    fitAddressTo(this.mode.value, this.engine.seed());
    this.saveGame();
  }

  override dispose(): void {
    this.pause();
    if (this.stage.value === "paused") this.keepBest();
    this.scorer.close();
    for (const stop of this.stops) stop();
    isInPlay.value = false;
    clearInterval(this.saving);
    super.dispose();
  }

  protected finish(): void {
    if (this.viewer.value) return;
    this.scorer.finish(this.engine);
    this.unfinished.savedGames.remove(this.origin.value.id);
    this.stage.value = "over";
  }

  protected keepBest(): void {
    if (!this.viewer.value) this.scorer.keepBest(this.engine);
  }

  private get isUnfinished(): boolean {
    return this.stage.value === "playing" || this.stage.value === "paused";
  }

  private begin(engine: Game, origin: Origin, stage: "ready" | "paused"): void {
    this.origin.value = origin;
    this.isAskingToRestart.value = false;
    this.scorer.begin(origin.stakes);
    this.load(engine, stage).free();
  }

  private deal(isDaily: boolean): void {
    const warning = this.scorer.warning(this.mode.value, isDaily);
    // A restart in mid-game passes no panel that could have said so.
    const isUnwarned = this.isPlaying && this.origin.value.stakes === "ranked";
    const deal = this.scorer.deal(this.mode.value, isDaily);
    if (warning && (isUnwarned || !deal)) showToast(warning);
    if (deal) {
      this.giveUp();
      this.begin(this.createEngine(deal.seed, deal.mode), deal.origin, "paused");
      this.resume();
    } else {
      this.reset();
    }
  }

  private practise(replay: Uint8Array, at: number): void {
    const engine = this.openEngine(replay);
    engine.seek(at);
    engine.apply({ retune: handling.value });
    this.begin(engine, newOrigin("practice", { takenOverAt: at }), "paused");
  }

  private saveGame(isSetAside = false): void {
    this.unfinished.save(this.engine, this.origin.value, isSetAside);
  }

  private takeUp(savedGame: SavedGame): void {
    const engine = this.unfinished.open(savedGame);
    if (!engine) return;
    const { id, stakes, isLinked, takenOverAt, rankedUntil } = savedGame;
    this.unfinished.savedGames.claim(id);
    if (stakes !== "practice") this.adoptSetup(engine);
    engine.seek(engine.duration());
    engine.apply("release_all");
    this.begin(engine, { id, stakes, isLinked, takenOverAt, rankedUntil }, "paused");
    if (engine.isOver()) this.finish();
    else this.saveGame();
  }

  private setAside(): void {
    this.stopWatching();
    if (!this.isUnfinished) return;
    this.keepBest();
    this.saveGame(true);
  }

  private giveUp(): void {
    if (!this.isUnfinished) return;
    this.scorer.abandon(this.engine, this.origin.value.stakes);
    this.unfinished.savedGames.remove(this.origin.value.id);
  }
}

export type AnySession = Session<Engine, never, string>;
