import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BoardView, Side } from "#generated/types/four";
import { LessonCard } from "#lib/lessons/LessonCard";
import { Lesson } from "#lib/lessons/lesson";
import { lessonText } from "#lib/text/lessons";
import { useChange } from "#lib/ui/useChange";

interface FourLessonProps {
  readonly view: BoardView;
  /** The player's, unless they are playing both. */
  readonly side?: Side;
}

/** Teaches a first game, up to a first win. */
export function FourLesson({ view, side }: FourLessonProps): VNode | null {
  const isOwn = (owner: Side | "draw" | null): boolean =>
    side ? owner === side : owner === "first" || owner === "second";
  const moves = view.tokens.filter((token) => isOwn(token.side)).length;
  // Someone who arrives in mid-game has played before.
  const [lesson] = useState(() => new Lesson("four", ["column", "goal"], moves > 0));
  useChange(moves, () => lesson.did("column"));
  const hasWon = isOwn(view.outcome);
  useEffect(() => void (hasWon && lesson.did("goal")), [hasWon]);
  return view.outcome ? null : <LessonCard lesson={lesson} goal={lessonText.goals.four} />;
}
