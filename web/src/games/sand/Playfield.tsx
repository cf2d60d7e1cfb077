import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { bestText } from "#features/solo/bests";
import { Hint } from "#features/solo/Hint";
import { SAND } from "#generated/types/constants";
import { Callout } from "#lib/play/Callout";
import { formatCount, formatTime } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { sandText } from "#lib/text/sand";
import { Stats } from "#lib/ui/Stats";
import { Dampness, NextPiece } from "./gauges";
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
        <div class="sand-field" ref={field} role="img" aria-label={sandText.field} />
        {options.value.hints && <BotHint solo={solo} />}
        <Callout callout={solo.presenter.callout} />
      </div>
      <Panels solo={solo} />
    </div>
  );
}

function BotHint({ solo: { hinter } }: Props): VNode {
  const blocks = hinter.hint.value?.map(([x, y]) => [x / SAND.block, y / SAND.block] as const);
  return <Hint blocks={blocks} note={hinter.problem.value} />;
}

function Panels({ solo }: Props): VNode {
  const status = solo.presenter.status.value;
  const { tally, level, level_percent, damp, seconds_left, combo } = status;
  return (
    <>
      <div class="sand-score">
        <Stats class="score" figures={[[playText.score, formatCount(tally.score)]]} />
        {combo > 1 && <b title={sandText.combo}>×{combo}</b>}
      </div>
      <div class="sand-side left">
        <div>
          <Stats
            class="figure"
            figures={[
              seconds_left === null
                ? [playText.level, level]
                : [playText.time, formatTime(seconds_left * 1000)],
            ]}
          />
          {level_percent !== null && (
            <progress max={100} value={level_percent} aria-label={sandText.levelProgress} />
          )}
        </div>
        <Dampness damp={damp} />
      </div>
      <div class="sand-side right">
        <Stats
          class="figure"
          figures={[[playText.best, bestText("sand", solo.session.mode.value) ?? 0]]}
        />
        <NextPiece next={status.next} />
      </div>
    </>
  );
}
