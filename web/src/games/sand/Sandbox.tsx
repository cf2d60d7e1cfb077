import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { bestText } from "#features/solo/bests";
import { Hint } from "#features/solo/Hint";
import { SAND } from "#generated/types/constants";
import { Callout } from "#lib/play/Callout";
import { formatCount, formatTime } from "#lib/text/format";
import { Stats } from "#lib/ui/Stats";
import { Dampness, NextPiece } from "./gauges";
import { options } from "./options";
import { memory } from "./rules";
import "./sandbox.css";
import type { SandSession } from "./session";
import { useField } from "./useField";

interface Props {
  readonly session: SandSession;
}

/** The field and its panels. */
export function Sandbox({ session }: Props): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const field = useField(session.presenter, memory, { controller: session, surface });
  return (
    <div class="sand" ref={surface}>
      <div class="pit">
        <div class="sand-field" ref={field} role="img" aria-label="The sand" />
        {options.value.hints && <BotHint session={session} />}
        <Callout callout={session.callout} />
      </div>
      <Panels session={session} />
    </div>
  );
}

function BotHint({ session: { hinter } }: Props): VNode {
  const blocks = hinter.hint.value?.map(([x, y]) => [x / SAND.block, y / SAND.block] as const);
  return <Hint blocks={blocks} note={hinter.problem.value} />;
}

function Panels({ session }: Props): VNode {
  const status = session.status.value;
  const { tally, level, level_percent, damp, seconds_left, combo } = status;
  return (
    <>
      <div class="sand-score">
        <Stats class="score" figures={[["Score", formatCount(tally.score)]]} />
        {combo > 1 && <b title="Combo">×{combo}</b>}
      </div>
      <div class="sand-side left">
        <div>
          <Stats
            class="figure"
            figures={[
              seconds_left === null ? ["Level", level] : ["Time", formatTime(seconds_left * 1000)],
            ]}
          />
          {level_percent !== null && (
            <progress max={100} value={level_percent} aria-label="Progress to the next level" />
          )}
        </div>
        <Dampness damp={damp} />
      </div>
      <div class="sand-side right">
        <Stats class="figure" figures={[["Best", bestText("sand", session.mode.value) ?? 0]]} />
        <NextPiece next={status.next} />
      </div>
    </>
  );
}
