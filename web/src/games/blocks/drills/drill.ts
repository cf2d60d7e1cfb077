import { batch, type Signal, signal } from "@preact/signals";
import type { Miss, Progress } from "#generated/types/coach";
import { handling } from "#lib/settings/handling";
import { messageOf } from "#lib/text/format";
import { changeCount, countMiss } from "../coach/progress";
import { coach } from "../coach/remote";
import { DrillBoard } from "../coach/rules";
import { StudyBoard } from "../coach/studyBoard";
import {
  type DrillName,
  isOpener,
  masteryKey,
  nextTask,
  type Task,
  TOP_MASTERY,
} from "./catalogue";

/** How long a finished attempt stays in view. Finesse is about rhythm, so it hardly waits. */
const PAUSE_MS = { finesse: { solved: 120, failed: 600 }, other: { solved: 1_400, failed: 1_100 } };

/** One visit to a drill: an exercise is repeated until it is solved, and then another is set. */
export class Drill {
  readonly board: StudyBoard<DrillBoard>;
  readonly task: Signal<Task>;
  readonly progress: Signal<Progress>;
  /** Why the last attempt at this exercise failed. */
  readonly miss = signal<Miss>();
  readonly showsSolution = signal(false);
  /** Exercises in a row that were solved at the first attempt, unaided. */
  readonly streak = signal(0);
  readonly problem = signal<string>();
  private readonly release = coach.hold();
  private timer: number | undefined;
  /** Rises with each request for an exercise, so that an answer that is overtaken is dropped. */
  private requests = 0;

  constructor(
    readonly name: DrillName,
    first: Task,
  ) {
    const start = (): DrillBoard => new DrillBoard(first.exercise, handling.value);
    this.board = new StudyBoard(start(), () => this.judge());
    this.task = signal(first);
    this.progress = signal(this.board.engine.progress());
    this.board.load(start(), true);
  }

  retry(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.board.load(new DrillBoard(this.task.value.exercise, handling.value), true);
      this.progress.value = this.board.engine.progress();
    });
  }

  showSolution(): void {
    this.showsSolution.value = true;
    this.streak.value = 0;
    this.retry();
  }

  async next(): Promise<void> {
    clearTimeout(this.timer);
    const request = ++this.requests;
    try {
      const task = await nextTask(this.name);
      if (request !== this.requests) return;
      batch(() => {
        [this.task.value, this.miss.value, this.problem.value] = [task, undefined, undefined];
        this.showsSolution.value = false;
        this.retry();
      });
    } catch (error) {
      this.problem.value = messageOf(error);
    }
  }

  dispose(): void {
    this.requests++;
    clearTimeout(this.timer);
    this.release();
    this.board.dispose();
  }

  private judge(): void {
    this.progress.value = this.board.engine.progress();
    const { status } = this.progress.value;
    if (status.type === "playing") return;
    const isSolved = status.type === "solved";
    this.board.takesInput.value = false;
    this.record(isSolved);
    if (status.type === "failed") this.miss.value = status.miss;
    const pause = PAUSE_MS[this.name === "finesse" ? "finesse" : "other"][status.type];
    this.timer = setTimeout(() => (isSolved ? this.next() : this.retry()), pause);
  }

  private record(isSolved: boolean): void {
    const [{ name }, { place }] = [this, this.task.value];
    const isUnaided = isSolved && !this.showsSolution.value;
    const isClean = isUnaided && !this.miss.value;
    this.streak.value = isClean ? this.streak.value + 1 : 0;
    if (isUnaided) changeCount("solved", name, (solved) => solved + 1);
    if (place && (isClean || !isSolved)) countMiss(place, isClean ? -1 : 1);
    if (isOpener(name) && (isUnaided || !isSolved)) {
      changeCount("mastery", masteryKey(name), (mastery) =>
        Math.min(TOP_MASTERY, mastery + (isSolved ? 1 : -1)),
      );
    }
  }
}
