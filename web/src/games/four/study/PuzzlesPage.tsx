import { ArrowRight, Lightbulb, Microscope } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Grade, Puzzle } from "#generated/types/solver";
import { queryValue } from "#lib/address/query";
import { today } from "#lib/text/calendar";
import { studyText } from "#lib/text/fourStudy";
import { Button, LinkButton } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { Board } from "../board/Board";
import { hrefOf, replaceAddress } from "../paths";
import { viewBoard } from "../rules";
import { useAnswer } from "../solver/hooks";
import {
  finishDaily,
  finishPuzzle,
  hasSolvedDaily,
  LAST_NUMBER,
  nextPuzzle,
  streakOn,
} from "./progress";
import { StudyLayout } from "./StudyLayout";
import { type Attempt, useAttempt } from "./useAttempt";

type Kind = Grade | "daily";

/** A daily puzzle's number is its day. */
interface PuzzleId {
  readonly kind: Kind;
  readonly number: number;
}

const KINDS: readonly Kind[] = ["easy", "medium", "hard", "fiendish", "daily"];
const text = studyText.puzzles;

function nextOf(kind: Kind): PuzzleId {
  return { kind, number: kind === "daily" ? today() : nextPuzzle(kind) };
}

function idInAddress(): PuzzleId {
  const kind = KINDS.find((kind) => kind === queryValue("grade")?.toLowerCase()) ?? "daily";
  const number = Number(queryValue("number"));
  const isNumbered = Number.isInteger(number) && number >= 1 && number <= LAST_NUMBER;
  return kind !== "daily" && isNumbered ? { kind, number } : nextOf(kind);
}

export function PuzzlesPage(): VNode {
  const [id, setId] = useState(idInAddress);
  const { kind, number } = id;
  const daily = useAnswer("dailyPuzzle", kind === "daily" ? [number] : undefined);
  const graded = useAnswer("puzzle", kind === "daily" ? undefined : [kind, number]);
  useEffect(() => {
    replaceAddress("puzzles", kind === "daily" ? {} : { grade: kind, number: String(number) });
  }, [id]);
  return <PuzzleView id={id} puzzle={daily ?? graded} onChoose={setId} />;
}

function adviceOf({ wrongMove, hint, moves }: Attempt, puzzle: Puzzle): string {
  if (hint) return text.hint(hint);
  if (!wrongMove) return moves === puzzle.moves ? text.findIt : text.keepGoing;
  return wrongMove.verdict
    ? text.wrongBecause(wrongMove.column, wrongMove.verdict)
    : text.wrong(wrongMove.column);
}

function praiseOf({ kind, number }: PuzzleId, { wasHelped }: Attempt): string {
  if (kind === "daily") return text.streak(streakOn(number));
  return wasHelped ? text.withHelp : text.withoutHelp;
}

interface PuzzleViewProps {
  readonly id: PuzzleId;
  /** Missing while it is being found. */
  readonly puzzle: Puzzle | undefined;
  readonly onChoose: (id: PuzzleId) => void;
}

function PuzzleView({ id, puzzle, onChoose }: PuzzleViewProps): VNode {
  const { kind, number } = id;
  const finish = (): void => (kind === "daily" ? finishDaily(number) : finishPuzzle(kind, number));
  const attempt = useAttempt(puzzle, finish);
  const view = useMemo(() => viewBoard(attempt.moves), [attempt.moves]);
  const isSolved = puzzle !== undefined && attempt.left === 0;

  function goToNext(): void {
    if (kind !== "daily") finishPuzzle(kind, number);
    const following = { kind, number: (number % LAST_NUMBER) + 1 };
    onChoose(kind === "daily" ? nextOf(puzzle?.grade ?? "easy") : following);
  }

  function statusLines(): readonly [string, string?] {
    if (!puzzle) return [text.finding];
    if (isSolved) return [text.solved, praiseOf(id, attempt)];
    const isRepeat = kind === "daily" && hasSolvedDaily(number) && attempt.moves === puzzle.moves;
    const advice =
      isRepeat && !attempt.wrongMove && !attempt.hint
        ? text.solvedToday
        : adviceOf(attempt, puzzle);
    return [text.goal(viewBoard(puzzle.moves).turn, attempt.left), advice];
  }

  const [status, detail] = statusLines();
  const dailyName = hasSolvedDaily(today()) ? text.dailySolved : text.kinds.daily;
  const dailyHeading = puzzle ? text.dailyOfGrade(text.kinds[puzzle.grade]) : text.daily;
  const actions = isSolved ? (
    <LinkButton icon={Microscope} href={hrefOf("analysis", { moves: puzzle.moves })}>
      {studyText.analyse}
    </LinkButton>
  ) : (
    <>
      <Button icon={Lightbulb} disabled={!attempt.isMyTurn} onClick={attempt.showHint}>
        {text.showMove}
      </Button>
      <Button icon={ArrowRight} onClick={goToNext}>
        {text.skip}
      </Button>
    </>
  );
  return (
    <StudyLayout
      heading={kind === "daily" ? dailyHeading : text.numbered(text.kinds[kind], number)}
      status={status}
      detail={detail}
      board={
        <Board
          key={puzzle?.moves}
          view={view}
          onPlay={attempt.isMyTurn ? attempt.play : undefined}
          marks={attempt.isMyTurn ? { wrong: attempt.wrongMove?.column, right: attempt.hint } : {}}
          inert={!puzzle || isSolved}
        />
      }
      actions={actions}
      again={
        isSolved && (
          <Button tone="primary" icon={ArrowRight} onClick={goToNext}>
            {text.next}
          </Button>
        )
      }
    >
      <Choice
        label={text.title}
        captioned
        options={KINDS.map((kind) => [kind, kind === "daily" ? dailyName : text.kinds[kind]])}
        value={kind}
        onChange={(kind) => onChoose(nextOf(kind))}
      />
    </StudyLayout>
  );
}
