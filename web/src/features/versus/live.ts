import { batch, effect, signal } from "@preact/signals";
import type { Key } from "#generated/types/blocks";
import type { Attack, Bulletin, Cause } from "#generated/types/versus";
import { Composer } from "#lib/audio/composer";
import { SOUNDS } from "#lib/audio/notifications";
import { GameClock } from "#lib/play/clock";
import type { Controller } from "#lib/play/controller";
import { handling } from "#lib/settings/handling";
import { preferences } from "#lib/settings/preferences";
import { showToast } from "#lib/ui/Toast";
import type { KeyInput } from "#lib/wasm/engine";
import type { GameAdapter, LiveBoards } from "./adapter";
import { MatchView } from "./matchView";

/** A match that is being played. A subclass carries its messages. */
export abstract class LiveMatch extends MatchView<LiveBoards<never>> implements Controller {
  /** The board that this page plays. */
  readonly seat = signal<number>();
  /** While it is false, the clock stands still. */
  readonly isRunning = signal(false);
  /** Those of the latest bulletin that had any. */
  readonly attacks = signal<readonly Attack[]>([]);
  /** Why, and when, the player's board was last put right. */
  readonly correction = signal<{ cause: Cause; at: number }>();
  protected readonly clock = new GameClock(0);
  private readonly stops: readonly (() => void)[];

  protected constructor(adapter: GameAdapter, seats: number) {
    super(adapter, adapter.live(seats, handling.value), seats);
    this.stops = [
      this.soundPlayer.accompany(new Composer(adapter.musicTempo), () => this.isPlaying),
      effect(() => this.boards.retune(handling.value, this.timeAt(performance.now()))),
      effect(() => this.boards.guardSoftDrop(preferences.value.softDropGuard)),
    ];
  }

  /** Sends what is due. It is called at each frame, with the boards advanced to `now`. */
  protected abstract exchange(now: number): void;

  get isPlaying(): boolean {
    const [seat, { decided, out }] = [this.seat.value, this.score.value];
    return this.isRunning.value && seat !== undefined && !decided && !out[seat];
  }

  send(input: KeyInput, at: number): void {
    if (this.isPlaying) this.boards.apply(input, this.timeAt(at));
  }

  tap(key: Key, at: number): void {
    this.send({ press: key }, at);
    this.send({ release: key }, at);
  }

  /** What the pause key does, and a page that loses the focus. */
  pause(): void {}

  run(): void {
    this.clock.resume(performance.now());
    this.isRunning.value = true;
    this.redraw();
  }

  override dispose(): void {
    this.isRunning.value = false;
    for (const stop of this.stops) stop();
    super.dispose();
  }

  protected hear(bulletin: Bulletin): void {
    if (this.isDisposed) return;
    const [at, wasDecided] = [performance.now(), this.score.value.decided];
    const undos = this.boards.undos();
    this.boards.hear(bulletin, this.timeAt(at));
    if (this.boards.undos() > undos)
      showToast("Your last moves arrived too late, and were undone.");
    batch(() => {
      this.readScore();
      this.seat.value = this.boards.seat();
      const { opening, handback, attacks } = bulletin;
      if (opening) this.hero.value = opening.seat ?? this.hero.value;
      else if (attacks.length > 0) this.attacks.value = attacks;
      if (!opening && handback?.cause && handback.cause !== "stopped") {
        this.correction.value = { cause: handback.cause, at };
      }
    });
    const { decided, winner } = this.score.value;
    if (decided && !wasDecided && winner === this.hero.value) this.soundPlayer.play(SOUNDS.win);
    this.redraw();
  }

  protected override step(frameAt: number): boolean {
    const now = this.timeAt(frameAt);
    this.boards.advance(now);
    if (this.isRunning.value) this.exchange(now);
    return this.isRunning.value && !this.score.value.last;
  }

  private timeAt(moment: number): number {
    return this.clock.read(this.isRunning.peek() ? moment : -Infinity);
  }
}
