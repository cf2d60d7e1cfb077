// A first game's lesson: a few steps, each of which ends when the player does it.

import * as v from "valibot";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import type { GameName } from "#lib/site/games";
import { storedForPlayer } from "#lib/storage/playerData";
import { lessonText } from "#lib/text/lessons";
import { showToast } from "#lib/ui/Toast";

/** The last of every lesson is its `goal`: a first clear or a first win. */
export type LessonStep = "move" | "rotate" | "drop" | "hold" | "column" | "goal";

const lessons = storedForPlayer("lessons", {
  /** By game, the steps that have been done. A lesson that has not begun has no entry. */
  done: v.fallback(v.record(v.string(), v.array(v.string())), {}),
});

export function restartLesson(game: GameName): void {
  lessons.update(({ done }) => ({ done: { ...done, [game]: [] } }));
}

export class Lesson {
  /** Someone who `hasPlayed` is given the lesson only if they ask for it. */
  constructor(
    private readonly game: GameName,
    readonly steps: readonly LessonStep[],
    private readonly hasPlayed: boolean,
  ) {}

  /** The step to teach now, unless the lesson is over. */
  get step(): LessonStep | undefined {
    const done = lessons.value.done[this.game] ?? (this.hasPlayed ? ["goal"] : []);
    return done.includes("goal") ? undefined : this.steps.find((step) => !done.includes(step));
  }

  /** A step can be done before it is taught. */
  did(step: LessonStep | undefined): void {
    const taught = step && this.step;
    if (!step || !taught || lessons.value.done[this.game]?.includes(step)) return;
    this.record(step);
    if (step === taught || step === "goal") new SoundPlayer(this.game).play(SOUNDS.unlock);
    // A screen reader is about to tell of the clear or the win itself.
    if (step === "goal") showToast(lessonText.finished, { isAnnounced: false });
  }

  skip(): void {
    this.record("goal");
  }

  private record(step: LessonStep): void {
    const { game } = this;
    lessons.update(({ done }) => ({ done: { ...done, [game]: [...(done[game] ?? []), step] } }));
  }
}
