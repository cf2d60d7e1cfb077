import { batch, effect, signal } from "@preact/signals";
import type { Attack, Bulletin, Cause } from "#generated/types/versus";
import { Composer } from "#lib/audio/composer";
import { SOUNDS } from "#lib/audio/notifications";
import type { Controller } from "#lib/play/controller";
import { handling } from "#lib/settings/handling";
import { preferences } from "#lib/settings/preferences";
import { matchText } from "#lib/text/match";
import { showToast } from "#lib/ui/Toast";
import type { KeyInput } from "#lib/wasm/engine";
import type { GameAdapter, LiveBoards } from "./adapter";
import { MatchView } from "./matchView";

/** This page's side of a match in play. The referee is the server, or a Web Worker. */
export class LiveMatch implements Controller {
  readonly boards: LiveBoards<never>;
  readonly view: MatchView;
  /** The seat that this page plays. */
  readonly seat = signal<number>();
  /** From the latest bulletin that had any. */
  readonly attacks = signal<readonly Attack[]>([]);
  /** Why, and when, the referee last corrected the player's board. */
  readonly correction = signal<{ cause: Cause; at: number }>();
  /** The player has pressed something on this page. */
  readonly hasMoved = signal(false);
  private readonly stops: readonly (() => void)[];

  /** `sendPlay` is called at each frame while the clock runs, to tell the referee what is new. */
  constructor(adapter: GameAdapter, seats: number, sendPlay: (gameTime: number) => void) {
    const opened = adapter.live(seats, handling.value);
    const { boards } = opened;
    this.boards = boards;
    this.view = new MatchView(adapter, opened, seats, (now) => {
      const gameTime = loop.timeAt(now);
      boards.advance(gameTime);
      if (loop.isRunning.value) sendPlay(gameTime);
      return loop.isRunning.value && !score.value.last;
    });
    const { loop, score, soundPlayer } = this.view;
    this.stops = [
      soundPlayer.playMusic(new Composer(adapter.musicTempo), () => this.isPlaying),
      effect(() => boards.retune(handling.value, loop.timeAt())),
      effect(() => boards.guardSoftDrop(preferences.value.softDropGuard)),
    ];
  }

  get isPlaying(): boolean {
    const [seat, { decided, out }] = [this.seat.value, this.view.score.value];
    return this.view.loop.isRunning.value && seat !== undefined && !decided && !out[seat];
  }

  send(input: KeyInput, at: number): void {
    if (!this.isPlaying) return;
    this.boards.apply(input, this.view.loop.timeAt(at));
    if (input !== "release_all") this.hasMoved.value = true;
  }

  receive(bulletin: Bulletin): void {
    const { loop, score, mainSeat, soundPlayer } = this.view;
    if (loop.isDisposed) return;
    const [at, wasDecided, undos] = [performance.now(), score.value.decided, this.boards.undos()];
    this.boards.hear(bulletin, loop.timeAt(at));
    if (this.boards.undos() > undos) showToast(matchText.movesUndone);
    batch(() => {
      this.view.readScore();
      this.seat.value = this.boards.seat();
      const { opening, handback, attacks } = bulletin;
      if (opening) mainSeat.value = opening.seat ?? mainSeat.value;
      else if (attacks.length > 0) this.attacks.value = attacks;
      if (!opening && handback?.cause && handback.cause !== "stopped") {
        this.correction.value = { cause: handback.cause, at };
      }
    });
    const { decided, winner } = score.value;
    if (decided && !wasDecided && winner === mainSeat.value) soundPlayer.play(SOUNDS.win);
    loop.redraw();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.view.dispose();
  }
}
