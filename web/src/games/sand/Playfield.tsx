import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { bestText } from "#features/solo/bests";
import { Hint } from "#features/solo/Hint";
import { SAND } from "#generated/types/constants";
import { LessonCard } from "#lib/lessons/LessonCard";
import { Callout } from "#lib/play/Callout";
import { formatCount, formatTime } from "#lib/text/format";
import { lessonText } from "#lib/text/lessons";
import { playText } from "#lib/text/play";
import { sandText } from "#lib/text/sand";
import { Stats } from "#lib/ui/Stats";
import { Dampness, NextPiece, Weather } from "./gauges";
import { options } from "./options";
import { memory } from "./rules";
import "./playfield.css";
import type { SandSolo } from "./solo";
import { useField } from "./useField";

interface Props {
  readonly solo: SandSolo;
}

/** The field and its panels. */
export function Playfield({ solo }: Props): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const field = useField(solo.presenter, memory, { controller: solo.session.board, surface });
  return (
    <div class="sand" ref={surface}>
      <div class="sand-well">
        <Scenery solo={solo} />
        <div class="sand-field" ref={field} role="img" aria-label={sandText.field} />
        {options.value.hints && <BotHint solo={solo} />}
        <Callout callout={solo.presenter.callout} />
        {solo.session.board.isPlaying && <SandLesson solo={solo} />}
      </div>
      <Panels solo={solo} />
    </div>
  );
}

function Scenery({ solo }: Props): VNode {
  const { level, damp } = solo.presenter.status.value;
  return <Weather level={level} damp={damp} />;
}

function SandLesson({ solo }: Props): VNode {
  const goal = solo.presenter.status.value.colours
    ? lessonText.goals.colour
    : lessonText.goals.sandRow;
  return <LessonCard lesson={solo.lesson} goal={goal} hasMouse />;
}

function BotHint({ solo: { hinter } }: Props): VNode {
  const blocks = hinter.hint.value?.map(([x, y]) => [x / SAND.block, y / SAND.block] as const);
  return <Hint blocks={blocks} note={hinter.problem.value} />;
}

function Panels({ solo }: Props): VNode {
  const status = solo.presenter.status.value;
  const { tally, level, level_percent, damp, seconds_left, seconds_played, clears_left, combo } =
    status;
  const seconds = clears_left === null ? seconds_left : seconds_played;
  return (
    <>
      <div class="sand-score">
        <Stats
          class="score"
          figures={[
            clears_left === null
              ? [playText.score, formatCount(tally.score)]
              : [sandText.clears, `${status.clears} / ${SAND.raceClears}`],
          ]}
        />
        {combo > 1 && clears_left === null && <b title={sandText.combo}>×{combo}</b>}
      </div>
      <div class="sand-side left">
        <div>
          <Stats
            class="figure"
            figures={[
              seconds === null
                ? [playText.level, level]
                : [playText.time, formatTime(seconds * 1000)],
            ]}
          />
          {level_percent !== null && seconds === null && (
            <progress max={100} value={level_percent} aria-label={sandText.levelProgress} />
          )}
        </div>
        <Dampness damp={damp} />
      </div>
      <div class="sand-side right">
        <Stats
          class="figure"
          figures={[
            [
              playText.best,
              bestText("sand", solo.session.mode.value) ?? (clears_left === null ? 0 : "–"),
            ],
          ]}
        />
        <NextPiece next={status.next} />
      </div>
    </>
  );
}
