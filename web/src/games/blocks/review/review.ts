import { batch, signal } from "@preact/signals";
import type { MomentBoard } from "#generated/coach/rules";
import type { Event } from "#generated/types/blocks";
import type { GradedTurn, Summary, Verdict } from "#generated/types/coach";
import { handling } from "#lib/settings/handling";
import { messageOf } from "#lib/text/format";
import { noteFaults } from "../coach/progress";
import { coach } from "../coach/remote";
import { Moments } from "../coach/rules";
import { StudyBoard } from "../coach/studyBoard";

export function isSlip({ grade }: Verdict): boolean {
  return grade !== "best" && grade !== "good";
}

/** The review of one board: its grades as they come, and the piece that is shown. */
export class Review {
  readonly moments: Moments;
  readonly pieces: number;
  readonly board: StudyBoard<MomentBoard>;
  /** The piece that is shown, from 0. One past the last is the summary. */
  readonly index = signal(0);
  readonly graded = signal<readonly GradedTurn[]>([]);
  readonly summary = signal<Summary>();
  /** How the player's latest try at the piece was graded. */
  readonly retried = signal<Verdict>();
  readonly problem = signal<string>();
  private readonly release: () => void;
  private isDisposed = false;

  /** Throws, saying why, if the replay cannot be read. */
  constructor(
    readonly replay: Uint8Array,
    private readonly isOwn: boolean,
  ) {
    this.moments = new Moments(replay);
    this.pieces = this.moments.pieces();
    this.board = new StudyBoard(this.moments.board(0, handling.value), (events) =>
      this.gradeTry(events),
    );
    this.release = coach.hold();
    void this.gradeAll();
  }

  show(index: number, isTry = false): void {
    batch(() => {
      this.index.value = Math.max(0, Math.min(this.pieces, Math.floor(index) || 0));
      this.retried.value = undefined;
      this.board.load(this.moments.board(this.index.value, handling.value), isTry);
    });
  }

  step(by: number): void {
    this.show(this.index.value + by);
  }

  /** The nearest inaccuracy or worse that way. Going forward, the summary comes after the last. */
  slipFrom(direction: -1 | 1): number | undefined {
    const [graded, at] = [this.graded.value, this.index.value];
    const isBeyond = (turn: GradedTurn, index: number): boolean =>
      isSlip(turn) && Math.sign(index - at) === direction;
    const found = direction > 0 ? graded.findIndex(isBeyond) : graded.findLastIndex(isBeyond);
    if (found >= 0) return found;
    return direction > 0 && this.summary.value && at < this.pieces ? this.pieces : undefined;
  }

  showSlip(direction: -1 | 1): void {
    this.show(this.slipFrom(direction) ?? this.index.value);
  }

  startTry(): void {
    if (this.index.value < this.pieces) this.show(this.index.value, true);
  }

  async gradeAll(): Promise<void> {
    this.problem.value = undefined;
    try {
      while (this.graded.value.length < this.pieces && !this.isDisposed) {
        const next = await coach.call("grade", this.replay, this.graded.value.length);
        this.graded.value = [...this.graded.value, ...next];
      }
      if (this.isDisposed) return;
      if (this.isOwn) noteFaults(await coach.call("faultPlaces", this.replay));
      this.summary.value = await coach.call("summary", this.replay);
    } catch (error) {
      this.problem.value = messageOf(error);
    }
  }

  dispose(): void {
    this.isDisposed = true;
    this.release();
    this.board.dispose();
    this.moments.free();
  }

  private async gradeTry(events: readonly Event[]): Promise<void> {
    const { board, replay, index } = this;
    const [placed, load] = [events.find((event) => event.type === "locked"), board.loads.value];
    const spin = events.find((event) => event.type === "scored")?.clear.spin ?? "none";
    board.takesInput.value = false;
    try {
      const verdict = placed && (await coach.call("judge", replay, index.value, placed, spin));
      if (this.isDisposed || board.loads.value !== load) return;
      this.show(index.value);
      this.retried.value = verdict ?? undefined;
    } catch (error) {
      this.problem.value = messageOf(error);
    }
  }
}
