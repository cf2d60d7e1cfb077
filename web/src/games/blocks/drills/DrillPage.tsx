import { Eye, RotateCcw, SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Opener, OpenerName } from "#generated/types/coach";
import { COACH } from "#generated/types/constants";
import { useLoaded } from "#lib/api/useLoaded";
import { drillsPath } from "#lib/site/paths";
import { blocksText } from "#lib/text/blocks";
import { drillsText as text } from "#lib/text/coach";
import { facts } from "#lib/text/format";
import { list } from "#lib/text/grammar";
import { Button, LinkButton } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { MessagePage } from "#lib/ui/MessagePage";
import { Problem } from "#lib/ui/Problem";
import { inOrder, type Outline, Outlines } from "../coach/Outlines";
import { changeCount, countOf, progress } from "../coach/progress";
import { type StudyControls, StudyScreen } from "../coach/StudyScreen";
import { Route } from "../FinesseHint";
import {
  type DrillName,
  helpFor,
  isOpener,
  isPuzzle,
  levelOf,
  nextTask,
  type Task,
} from "./catalogue";
import { Drill } from "./drill";

const LEVELS = Array.from({ length: COACH.topLevel }, (_, index) => String(index + 1));

interface Props {
  readonly drill: Drill;
}

function titleOf(name: DrillName): string {
  return isOpener(name) ? text.openers[name].name : text.skills[name].name;
}

export function DrillPage({ name }: { name: DrillName }): VNode | null {
  const { value, problem } = useLoaded(name, () => nextTask(name));
  if (value) return <Exercises name={name} first={value} />;
  return problem ? (
    <MessagePage title={titleOf(name)} text={problem}>
      <LinkButton href={drillsPath()}>{blocksText.drills}</LinkButton>
    </MessagePage>
  ) : null;
}

function Exercises({ name, first }: { name: DrillName; first: Task }): VNode {
  const [drill] = useState(() => new Drill(name, first));
  useLayoutEffect(() => () => drill.dispose(), [drill]);
  const controls: StudyControls = {
    command: (command) =>
      command === "redo"
        ? void drill.next()
        : (command === "restart" || command === "undo") && drill.retry(),
    escape: () => document.querySelector<HTMLElement>(".corner.left a")?.click(),
  };
  const streak = drill.streak.value;
  return (
    <StudyScreen
      title={titleOf(name)}
      board={drill.board}
      controls={controls}
      back={{ label: blocksText.drills, to: drillsPath() }}
      isPlayable
      overlay={<Outlines label={text.guide} outlines={guideOf(drill)} />}
    >
      <header class="drill-header">
        <h1>{titleOf(name)}</h1>
        <span class="muted">
          {facts(text.solved(countOf("solved", name)), streak > 1 && text.streak(streak))}
        </span>
      </header>
      <Instructions drill={drill} />
      <Options drill={drill} />
      <div class="row">
        {name !== "finesse" && (
          <Button icon={RotateCcw} data-repeats onClick={() => drill.retry()}>
            {text.retry}
          </Button>
        )}
        <Button
          icon={Eye}
          aria-pressed={drill.showsSolution.value}
          onClick={() => drill.showSolution()}
        >
          {text.show}
        </Button>
        <Button icon={SkipForward} data-repeats onClick={() => drill.next()}>
          {text.skip}
        </Button>
      </div>
    </StudyScreen>
  );
}

function guideOf({ name, progress, showsSolution }: Drill): Outline[] {
  const { guide } = progress.value;
  if (name === "finesse") return inOrder(guide);
  if (isPuzzle(name)) return showsSolution.value ? inOrder(guide) : [];
  const help = showsSolution.value ? "pieces" : helpFor(name);
  if (help === "pieces")
    return guide.map((shape) => ({ ...shape, look: "later", label: shape.piece }));
  const cells = guide.flatMap((shape) => shape.cells);
  return help === "none" || cells.length === 0
    ? []
    : [{ cells, look: help === "shape" ? "later" : "faint" }];
}

function goalOf({ name, task, progress }: Drill): string {
  const [{ goal }, left] = [task.value.exercise, progress.value.pieces_left];
  if (goal.type === "spin") return text.goals.spin(blocksText.clears.full[goal.rows] ?? "", left);
  if (goal.type === "downstack") return text.goals.downstack(left);
  if (goal.type === "perfect_clear") return text.goals.perfectClear(left);
  return isOpener(name)
    ? `${text.openers[name].about} ${text.help[helpFor(name)]}`
    : text.goals.finesse;
}

function Instructions({ drill }: Props): VNode {
  const [{ status, route }, miss] = [drill.progress.value, drill.miss.value];
  const { allowed } = drill.task.value;
  const showsRoute = drill.name === "finesse" && (miss || drill.showsSolution.value);
  const isSolved = status.type === "solved" && drill.name !== "finesse";
  return (
    <div class="drill-instructions">
      <p role="status" data-status={status.type}>
        {isSolved
          ? text.success
          : status.type === "failed"
            ? text.misses[status.miss]
            : goalOf(drill)}
      </p>
      {showsRoute && (
        <div class="finesse drill-route">
          <span class="caption">{blocksText.finesse.fewestKeys}</span>
          <Route steps={route} />
        </div>
      )}
      {allowed && <p class="muted">{text.allows(list(namesOf(allowed)))}</p>}
      <Problem text={drill.problem.value} />
    </div>
  );
}

/** Each opener once, with a note if only its mirror image is allowed. */
function namesOf(openers: readonly Opener[]): string[] {
  const isPlain = (name: OpenerName): boolean =>
    openers.some((it) => it.name === name && !it.is_mirrored);
  return [...new Set(openers.map(({ name }) => name))].map((name) =>
    isPlain(name) ? text.openers[name].name : text.mirrorOf(text.openers[name].name),
  );
}

function Options({ drill }: Props): VNode | null {
  const { name } = drill;
  if (isPuzzle(name)) {
    return (
      <Choice
        label={text.level}
        options={LEVELS.map((level) => [level, text.levelNumber(level)])}
        value={String(levelOf(name))}
        onChange={(level) => {
          changeCount("levels", name, () => Number(level));
          void drill.next();
        }}
      />
    );
  }
  return isOpener(name) ? (
    <Choice
      label={text.side}
      options={[
        ["plain", text.plain],
        ["mirrored", text.mirrored],
      ]}
      value={progress.value.isMirrored ? "mirrored" : "plain"}
      onChange={(side) => {
        progress.update({ isMirrored: side === "mirrored" });
        void drill.next();
      }}
    />
  ) : null;
}
