import { batch, computed, effect, signal } from "@preact/signals";
import type { Attack, Bulletin, Cause, Targeting } from "#generated/types/versus";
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

/** The ways to choose a target that a player steps through. They can also pick one. */
const TARGETINGS: readonly Targeting[] = ["in_turn", "random", "attackers", "weakest"];

export interface Referee {
  /** Called at each frame while the clock runs, to tell the referee what is new. */
  sendPlay(gameTime: number): void;
  setTargeting(targeting: Targeting): void;
}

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
  readonly targeting = signal<Targeting>("in_turn");
  /** By seat. All are null in a match of two. */
  private readonly targets = signal<readonly (number | null)[]>([]);
  /** Whom the main seat targets. */
  readonly target = computed(() => this.targets.value[this.view.mainSeat.value] ?? undefined);
  /** Who targets the main seat, as bits, so that a change of anyone else's target redraws nothing. */
  private readonly attackerBits = computed(() =>
    this.targets.value.reduce<number>(
      (bits, target, seat) => bits | (Number(target === this.view.mainSeat.value) << seat),
      0,
    ),
  );
  readonly attackers = computed(() => {
    const bits = this.attackerBits.value;
    return [...this.view.boardViews.keys()].filter((seat) => (bits >>> seat) & 1);
  });
  private readonly stops: readonly (() => void)[];

  /** With no `referee`, the match is only watched. */
  constructor(
    adapter: GameAdapter,
    seats: number,
    private readonly referee?: Referee,
  ) {
    const opened = adapter.live(seats, handling.value);
    const { boards } = opened;
    this.boards = boards;
    this.view = new MatchView(adapter, opened, seats, (now) => {
      const gameTime = loop.timeAt(now);
      boards.advance(gameTime);
      if (loop.isRunning.value) referee?.sendPlay(gameTime);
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

  setTargeting(targeting: Targeting): void {
    if (this.seat.value === undefined || this.view.boardViews.length < 3) return;
    this.targeting.value = targeting;
    this.referee?.setTargeting(targeting);
  }

  nextTargeting(): void {
    const place = TARGETINGS.indexOf(this.targeting.value);
    this.setTargeting(TARGETINGS[place + 1] ?? "in_turn");
  }

  receive(bulletin: Bulletin): void {
    const { loop, score, mainSeat, soundPlayer } = this.view;
    if (loop.isDisposed) return;
    const [at, before, undos] = [performance.now(), score.value, this.boards.undos()];
    this.boards.hear(bulletin, loop.timeAt(at));
    if (this.boards.undos() > undos) showToast(matchText.movesUndone);
    batch(() => {
      const { opening, handback, attacks, aims, targeting } = bulletin;
      if (opening || bulletin.score) this.view.readScore();
      if (opening || aims) this.targets.value = this.boards.targets();
      if (targeting) this.targeting.value = targeting;
      this.seat.value = this.boards.seat();
      if (opening) mainSeat.value = opening.seat ?? mainSeat.value;
      else if (attacks.length > 0) this.attacks.value = attacks;
      if (!opening && handback?.cause && handback.cause !== "stopped") {
        this.correction.value = { cause: handback.cause, at };
      }
    });
    const { decided, winner, wins } = score.value;
    // A team is named by one of its seats, and all of them have then won a round more.
    const hasWon =
      winner !== null && (wins[mainSeat.value] ?? 0) > (before.wins[mainSeat.value] ?? 0);
    if (decided && !before.decided && hasWon) soundPlayer.play(SOUNDS.win);
    loop.redraw();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.view.dispose();
  }
}
