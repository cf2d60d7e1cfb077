import { ArrowRight, Lightbulb, Microscope } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Grade, Puzzle } from "#generated/types/solver";
import { today } from "#lib/text/calendar";
import { plural } from "#lib/text/format";
import { Button, LinkButton } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { Board } from "../board/Board";
import { sayVerdict } from "../board/Verdicts";
import { hrefOf, queryValue, replaceAddress } from "../paths";
import { viewBoard } from "../rules";
import { COLOUR_NAMES } from "../sides";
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
interface Pick {
  readonly kind: Kind;
  readonly number: number;
}

const NAMES: Readonly<Record<Kind, string>> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  fiendish: "Fiendish",
  daily: "Daily",
};
const KINDS = Object.keys(NAMES) as Kind[];

function nextOf(kind: Kind): Pick {
  return { kind, number: kind === "daily" ? today() : nextPuzzle(kind) };
}

function pickInAddress(): Pick {
  const kind = KINDS.find((kind) => kind === queryValue("grade")?.toLowerCase()) ?? "daily";
  const number = Number(queryValue("number"));
  const isNumbered = Number.isInteger(number) && number >= 1 && number <= LAST_NUMBER;
  return kind !== "daily" && isNumbered ? { kind, number } : nextOf(kind);
}

export function PuzzlesPage(): VNode {
  const [pick, setPick] = useState(pickInAddress);
  const { kind, number } = pick;
  const daily = useAnswer("dailyPuzzle", kind === "daily" ? [number] : undefined);
  const graded = useAnswer("puzzle", kind === "daily" ? undefined : [kind, number]);
  useEffect(() => {
    replaceAddress("puzzles", kind === "daily" ? {} : { grade: kind, number: String(number) });
  }, [pick]);
  return <PuzzleTable pick={pick} puzzle={daily ?? graded} onPick={setPick} />;
}

function adviceOf({ slip, hint, moves }: Attempt, puzzle: Puzzle): string {
  if (hint) return `Play column ${hint}.`;
  if (!slip) return moves === puzzle.moves ? "Only one move wins. Find it." : "Right. Keep going.";
  if (!slip.verdict) return `Column ${slip.column} is not it.`;
  const outcome = {
    win: `${sayVerdict(slip.verdict)}, but there is a quicker way`,
    draw: "only draws",
    loss: sayVerdict(slip.verdict),
  };
  return `Column ${slip.column} ${outcome[slip.verdict.result]}. Try again.`;
}

function praiseOf({ kind, number }: Pick, { wasHelped }: Attempt): string {
  if (kind !== "daily") return wasHelped ? "With a little help." : "Every move found.";
  return `${plural(streakOn(number), "day")} in a row. There is a new one tomorrow.`;
}

interface PuzzleTableProps {
  readonly pick: Pick;
  /** Missing while it is being found. */
  readonly puzzle: Puzzle | undefined;
  readonly onPick: (pick: Pick) => void;
}

function PuzzleTable({ pick, puzzle, onPick }: PuzzleTableProps): VNode {
  const { kind, number } = pick;
  const finish = (): void => (kind === "daily" ? finishDaily(number) : finishPuzzle(kind, number));
  const attempt = useAttempt(puzzle, finish);
  const view = useMemo(() => viewBoard(attempt.moves), [attempt.moves]);
  const isSolved = puzzle !== undefined && attempt.left === 0;

  function goOn(): void {
    if (kind !== "daily") finishPuzzle(kind, number);
    const following = { kind, number: (number % LAST_NUMBER) + 1 };
    onPick(kind === "daily" ? nextOf(puzzle?.grade ?? "easy") : following);
  }

  function report(): readonly [string, string?] {
    if (!puzzle) return ["Finding a puzzle…"];
    if (isSolved) return ["Solved", praiseOf(pick, attempt)];
    const winner = COLOUR_NAMES[viewBoard(puzzle.moves).turn];
    const isRepeat = kind === "daily" && hasSolvedDaily(number) && attempt.moves === puzzle.moves;
    const advice =
      isRepeat && !attempt.slip && !attempt.hint
        ? "You have solved this one today."
        : adviceOf(attempt, puzzle);
    return [`${winner} wins in ${attempt.left}`, advice];
  }

  const [status, detail] = report();
  const dailyName = hasSolvedDaily(today()) ? "Daily, solved" : NAMES.daily;
  const dailyHeading = puzzle ? `Daily puzzle: ${NAMES[puzzle.grade]}` : "Daily puzzle";
  const actions = isSolved ? (
    <LinkButton icon={Microscope} href={hrefOf("analysis", { moves: puzzle.moves })}>
      Analyse
    </LinkButton>
  ) : (
    <>
      <Button icon={Lightbulb} disabled={!attempt.isMyTurn} onClick={attempt.showHint}>
        Show the move
      </Button>
      <Button icon={ArrowRight} onClick={goOn}>
        Skip
      </Button>
    </>
  );
  return (
    <StudyLayout
      heading={kind === "daily" ? dailyHeading : `${NAMES[kind]} puzzle ${number}`}
      status={status}
      detail={detail}
      board={
        <Board
          key={puzzle?.moves}
          view={view}
          onPlay={attempt.isMyTurn ? attempt.play : undefined}
          marks={attempt.isMyTurn ? { wrong: attempt.slip?.column, right: attempt.hint } : {}}
          inert={!puzzle || isSolved}
        />
      }
      actions={actions}
      again={
        isSolved && (
          <Button tone="primary" icon={ArrowRight} onClick={goOn}>
            Next puzzle
          </Button>
        )
      }
    >
      <Choice
        label="Puzzles"
        captioned
        options={KINDS.map((kind) => [kind, kind === "daily" ? dailyName : NAMES[kind]])}
        value={kind}
        onChange={(kind) => onPick(nextOf(kind))}
      />
    </StudyLayout>
  );
}
