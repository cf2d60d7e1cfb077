import { batch, effect, type Signal, signal } from "@preact/signals";
import type { Run } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { fitAddressTo, putInAddress, seedInAddress, valueInAddress } from "#lib/address/query";
import { Composer } from "#lib/audio/composer";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { isInPlay } from "#lib/browser/attention";
import { randomSeed } from "#lib/random/random";
import type { Playback } from "#lib/replay/playback";
import { handling } from "#lib/settings/handling";
import type { Warning } from "#lib/text/solo";
import { showToast } from "#lib/ui/Toast";
import { type Engine, replayOf } from "#lib/wasm/engine";
import type { SoloAdapter } from "./adapter";
import { SoloBoard, type Stage } from "./board";
import { leaveResult, markResult, takeLeftResult } from "./leftResult";
import { Rival } from "./rival";
import { newOrigin, type Origin, type SavedGame } from "./savedGames";
import { Scorer } from "./scorer";
import { UnfinishedGames } from "./unfinished";

/** Early in a game little is lost by restarting, so the restart key asks for no confirmation. */
const QUICK_RESTART_MS = 30_000;

/** A pause saves the game too. This is for a browser that crashes. */
const SAVE_EVERY_MS = 5_000;

/** One visit to a solo game's page. It starts, saves, continues and finishes the games on its board. */
export class Session<Game extends Engine<Input, Mode>, Input, Mode extends string> {
  readonly game: SoloGame;
  readonly board: SoloBoard<Game, Input, Mode>;
  readonly stage: Signal<Stage>;
  readonly mode: Signal<Mode>;
  readonly playback: Signal<Playback | undefined>;
  readonly scorer: Scorer;
  readonly rival: Rival;
  readonly unfinished: UnfinishedGames<Game>;
  readonly soundPlayer: SoundPlayer;
  /** The restart key has been pressed once, and a second press abandons the game. */
  readonly isAskingToRestart = signal(false);
  /** Where the game on the board came from. It changes with every game, even one not begun. */
  readonly origin = signal(newOrigin("unranked"));
  private readonly stops: readonly (() => void)[];
  private savesGames = true;

  constructor(
    readonly adapter: SoloAdapter<Game, Mode>,
    mode: Mode,
  ) {
    this.game = adapter.game;
    const board = new SoloBoard<Game, Input, Mode>(adapter, this.unplayedGame(mode));
    [this.board, this.stage, this.mode, this.playback] = [
      board,
      board.stage,
      board.mode,
      board.playback,
    ];
    this.scorer = new Scorer(this.game);
    this.rival = new Rival((replay) => adapter.open(replay));
    this.unfinished = new UnfinishedGames(adapter, this.scorer);
    this.soundPlayer = new SoundPlayer(this.game);
    const saving = setInterval(() => board.isPlaying && this.save(), SAVE_EVERY_MS);
    this.stops = [
      () => clearInterval(saving),
      this.soundPlayer.playMusic(new Composer(adapter.musicTempo), () => board.isPlaying),
      effect(() => {
        isInPlay.value = board.isPlaying;
      }),
    ];
  }

  /** The saved game that matches what the start panel and the address ask for. */
  matchingGame(isDaily: boolean = this.wantsDaily): SavedGame | undefined {
    // Subscribes the caller to the replacing of the game behind the start panel.
    void this.origin.value;
    return isDaily ? this.unfinished.todaysDaily() : this.unfinished.like(this.board.engine);
  }

  /** Whether the next game is the daily challenge: after a try at it, or by a link to it. */
  get wantsDaily(): boolean {
    const isLinked = valueInAddress("daily") !== undefined && this.stage.value === "ready";
    return isLinked || this.scorer.stakes.value === "daily";
  }

  /** Whether the game on the board is a daily challenge whose day has ended. */
  get isPastDaily(): boolean {
    const today = this.scorer.seeds?.daily?.seed;
    return this.scorer.stakes.value === "daily" && today !== String(this.board.engine.seed());
  }

  /** Why the next game will not count as the player expects, if it will not. */
  get warning(): Warning | undefined {
    if (this.origin.value.takenOverAt !== undefined) return undefined;
    return this.scorer.warning(this.mode.value, this.wantsDaily);
  }

  /** Brings back the result or the game that was open when the page was last left. */
  restore(): void {
    if (this.restoreResult()) return;
    const last = this.unfinished.lastOpen();
    if (last) this.loadSaved(last);
  }

  /** Closes a game that another tab has opened, so that its seed has one ending. */
  closeIfTaken(): void {
    const holder = this.unfinished.savedGames.holderOf(this.origin.value.id);
    // A game in play may not have been saved yet. A paused one has, so another tab has ended it.
    if (!this.isUnfinished || holder === "this tab" || (this.board.isPlaying && !holder)) return;
    this.stage.value = "ready";
    this.reset();
  }

  chooseMode(mode: Mode): void {
    putInAddress("daily", undefined);
    this.reset(mode);
    putInAddress("mode", mode);
  }

  /** Back to the start panel, with a new game behind it. One in play stays saved. */
  reset(mode: Mode = this.mode.value): void {
    this.setAside();
    this.load(this.unplayedGame(mode), newOrigin("unranked"), "ready");
  }

  /** Starts a new game at once, and abandons the one on the board. */
  start(isDaily: boolean = this.wantsDaily): void {
    if (!isDaily && this.adapter.canStart?.() === false) return;
    batch(() => {
      this.stopWatching();
      const { takenOverAt } = this.origin.value;
      const replay = takenOverAt !== undefined && replayOf(this.board.engine);
      if (replay) {
        this.abandon();
        this.loadReplayAt(replay, takenOverAt);
        this.resume();
      } else {
        this.startWithNewSeed(isDaily);
      }
    });
  }

  /** What the restart key does. A game that is paused or well under way takes a second press. */
  restart(): void {
    if (this.board.engine.now() > QUICK_RESTART_MS) this.pause();
    if (this.stage.value === "paused" && !this.isAskingToRestart.value) {
      this.isAskingToRestart.value = true;
    } else {
      this.start();
    }
  }

  /** From the start panel, continues the matching saved game, or else starts one. */
  play(isDaily: boolean = this.wantsDaily): void {
    const saved = this.matchingGame(isDaily);
    if (saved) this.continue(saved);
    if (this.stage.value === "ready") this.start(isDaily);
  }

  continue(saved: SavedGame): void {
    this.loadSaved(saved);
    if (this.stage.value === "paused") this.resume();
  }

  /** Starts a new game in place of one that the start panel offers to continue. */
  replace(saved: SavedGame): void {
    this.start();
    if (this.board.isPlaying) this.unfinished.abandon(saved);
  }

  resume(): void {
    this.board.resume();
    this.isAskingToRestart.value = false;
    fitAddressTo(this.mode.value, this.board.engine.seed());
  }

  pause(): void {
    if (!this.board.isPlaying) return;
    this.board.pause();
    this.save();
  }

  /** Pauses, resumes or starts, whichever fits the stage. */
  toggle(): void {
    if (this.playback.value) this.playback.value.toggle();
    else if (this.stage.value === "playing") this.pause();
    else if (this.stage.value === "paused") this.resume();
    else if (this.stage.value === "ready") this.play();
    else this.start();
  }

  /** Throws, saying why, if the replay cannot be read. */
  watch(replay: Uint8Array<ArrayBuffer>, run?: Run): void {
    const engine = this.adapter.open(replay);
    this.stopWatching();
    this.pause();
    this.board.watch(engine, replay, run);
  }

  stopWatching(): void {
    if (!this.playback.value) return;
    this.board.stopWatching();
    putInAddress("replay", undefined);
    this.closeIfTaken();
  }

  /** Makes the replay, as far as it has been watched, the player's own game. */
  takeOver(): void {
    const playback = this.playback.value;
    if (!playback?.canTakeOver) return;
    const at = this.board.engine.now();
    this.setAside();
    this.loadReplayAt(playback.replay, at);
    putInAddress("mode", this.mode.value);
    fitAddressTo(this.mode.value, this.board.engine.seed());
    this.save();
  }

  /** Puts a contest's try on the board. The server keeps it, so it is neither saved nor a best. */
  loadTry(engine: Game): void {
    this.savesGames = false;
    this.load(engine, newOrigin("practice"), "paused");
  }

  /** The adapter calls this when the engine reports that the game has ended. */
  finish(): void {
    if (this.playback.value) return;
    this.scorer.finish(this.board.engine);
    this.unfinished.savedGames.remove(this.origin.value.id);
    if (this.savesGames) markResult(this.origin.value);
    this.showResult();
  }

  keepBest(): void {
    if (!this.playback.value) this.scorer.keepBest(this.board.engine);
  }

  dispose(): void {
    this.pause();
    if (this.stage.value === "paused") this.keepBest();
    const ending = this.scorer.ended.value;
    if (this.stage.value === "over" && ending) leaveResult({ origin: this.origin.value, ending });
    this.scorer.dispose();
    for (const stop of this.stops) stop();
    isInPlay.value = false;
    this.adapter.dispose();
    this.board.dispose();
  }

  private get isUnfinished(): boolean {
    return this.stage.value === "playing" || this.stage.value === "paused";
  }

  /** A game to show behind the start panel, which uses up no seed from the server. */
  private unplayedGame(mode: Mode): Game {
    return this.adapter.create(seedInAddress() ?? randomSeed(), mode);
  }

  private startWithNewSeed(isDaily: boolean): void {
    const warning = this.scorer.warning(this.mode.value, isDaily);
    // A restart in mid-game passes no panel that could have shown the warning.
    const isUnwarned = this.board.isPlaying && this.origin.value.stakes === "ranked";
    const next = this.scorer.nextGame(this.mode.value, isDaily);
    if (warning && (isUnwarned || !next)) showToast(warning.full);
    if (next) {
      this.abandon();
      this.load(this.adapter.create(next.seed, next.mode), next.origin, "paused");
      this.resume();
    } else {
      this.reset();
    }
  }

  private load(engine: Game, origin: Origin, stage: "ready" | "paused"): void {
    this.isAskingToRestart.value = false;
    this.scorer.begin(origin.stakes);
    this.board.swap(engine, stage).free();
    this.origin.value = origin;
  }

  private loadReplayAt(replay: Uint8Array, at: number): void {
    const engine = this.adapter.open(replay);
    engine.seek(at);
    engine.apply({ retune: handling.value });
    this.load(engine, newOrigin("practice", { takenOverAt: at }), "paused");
  }

  private loadSaved(saved: SavedGame): void {
    const engine = this.unfinished.open(saved);
    if (!engine) return;
    const { id, stakes, isLinked, takenOverAt, rankedUntil } = saved;
    this.unfinished.savedGames.claim(id);
    this.loadAtEnd(engine, { id, stakes, isLinked, takenOverAt, rankedUntil });
    if (engine.isOver()) this.finish();
    else this.save();
  }

  private loadAtEnd(engine: Game, origin: Origin): void {
    if (origin.stakes !== "practice") this.adapter.restoreSetup?.(engine);
    engine.seek(engine.duration());
    engine.apply("release_all");
    this.load(engine, origin, "paused");
  }

  /** It has been scored already, and is not sent again. */
  private restoreResult(): boolean {
    const left = takeLeftResult();
    if (!left?.ending.replay) return false;
    this.loadAtEnd(this.adapter.open(left.ending.replay), left.origin);
    this.scorer.ended.value = left.ending;
    this.showResult();
    return true;
  }

  private showResult(): void {
    this.stage.value = "over";
    this.adapter.finished?.();
  }

  private save(isSetAside = false): void {
    if (this.savesGames) this.unfinished.save(this.board.engine, this.origin.value, isSetAside);
  }

  /** Saves the game on the board for the start panel to offer. */
  private setAside(): void {
    this.stopWatching();
    if (!this.isUnfinished) return;
    this.keepBest();
    this.save(true);
  }

  private abandon(): void {
    if (!this.isUnfinished) return;
    this.scorer.abandon(this.board.engine, this.origin.value.stakes);
    this.unfinished.savedGames.remove(this.origin.value.id);
  }
}

export type AnySession = Session<Engine, never, string>;
