import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SAND } from "#generated/types/constants";
import type { Preview } from "#generated/types/sand";
import { watchPixelSize } from "#shared/canvas";
import { formatCount, formatTime } from "#shared/format";
import { Callout } from "#shared/play/Callout";
import { bestText } from "#shared/settings/bests";
import { preferences } from "#shared/settings/preferences";
import { ShapePreview } from "#shared/ui/ShapePreview";
import { Stats } from "#shared/ui/Stats";
import { drawBlock } from "./draw/palette";
import { Stage } from "./draw/stage";
import { options } from "./options";
import { listenToPointers } from "./pointer";
import "./sandbox.css";
import type { SandSession } from "./session";

interface Props {
  readonly session: SandSession;
}

/** The field and its panels. */
export function Sandbox({ session }: Props): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!surface.current || !field.current) return;
    const stage = new Stage(field.current, () => session.redraw());
    const life = new AbortController();
    session.showOn(stage);
    listenToPointers(surface.current, session, stage, life.signal);
    const stops = [
      watchPixelSize(field.current, (width, height) => {
        stage.resize(width, height);
        session.repaint();
      }),
      effect(() => void stage.choose(options.value.renderer)),
      effect(() => {
        void preferences.value.patterns;
        session.redraw();
      }),
    ];
    return () => {
      life.abort();
      for (const stop of stops) stop();
      stage.dispose();
    };
  }, [session]);

  return (
    <div class="sand" ref={surface}>
      <div class="pit">
        <div class="sand-field" ref={field} role="img" aria-label="The sand" />
        <Callout shout={session.shout} />
      </div>
      <Panels session={session} />
    </div>
  );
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

/** A little pile, as steep as the sand now stands. */
function Dampness({ damp }: { damp: number }): VNode {
  const reach = Math.max(1.5, 20 / damp ** 0.75);
  return (
    <section aria-label="Sand">
      <h2 class="caption">{damp === 1 ? "Dry" : `Damp ${damp - 1}`}</h2>
      <svg class="pile" viewBox="0 0 44 22" role="img" aria-label={`Slope ${damp} to 1`}>
        <path d={`M${22 - reach} 21L22 1L${22 + reach} 21zM1 21H43`} />
      </svg>
    </section>
  );
}

function NextPiece({ next: { blocks, colour } }: { next: Preview }): VNode {
  const { patterns } = preferences.value;
  return (
    <section aria-label="Next">
      <h2 class="caption">Next</h2>
      <ShapePreview
        label={`A ${colour} piece`}
        cells={blocks.map(([x, y]) => [x / SAND.block, y / SAND.block])}
        block={(size) => drawBlock(colour, size, patterns)}
        look={`${blocks} ${colour} ${patterns}`}
      />
    </section>
  );
}
