import type { VNode } from "preact";
import { bestText } from "#features/solo/bests";
import { PlayButton } from "#features/solo/PlayButton";
import { RankLine } from "#features/solo/RankLine";
import { pauseNote } from "#features/solo/SoloPause";
import { WatchButton } from "#features/solo/SoloResult";
import type { Shape } from "#generated/types/blocks";
import type { Action } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import type { Stage } from "#lib/play/gameLoop";
import { Button } from "#lib/ui/Button";
import { Stats } from "#lib/ui/Stats";
import { INKS, PaperSkin } from "./draw/paper";
import { MODES } from "./modes";
import { options } from "./options";
import "./retro.css";
import type { BlocksSession } from "./session";
import { TouchButtons } from "./TouchButtons";
import { TOUCH_HELP } from "./touch";
import { useBoard } from "./useBoard";

export const RETRO_ACTIONS: readonly Action[] = [
  "left",
  "right",
  "clockwise",
  "soft_drop",
  "hard_drop",
  "pause",
];
export const RETRO_TOUCH_HELP = TOUCH_HELP.filter(([, effect]) => effect !== "Hold");

const NOTICES: Partial<Record<Stage, string>> = {
  ready: "Press Start",
  paused: "Paused",
  over: "Game over",
};

interface Props {
  readonly session: BlocksSession;
}

export function RetroSheet({ session }: Props): VNode {
  const { surface, canvas } = useBoard(session.presenter, session, PaperSkin);
  const stage = session.stage.value;
  const touchButtons = options.value.touchButtons && stage !== "watching";
  const note = stage === "paused" ? pauseNote(session) : stage === "ready" && session.warning;
  return (
    <div class="retro" ref={surface} data-buttons={touchButtons}>
      <div class="paper">
        <canvas ref={canvas} role="img" aria-label="The board" />
        <div class="notice">
          <p role="status" onPointerDown={() => stage !== "over" && session.toggle()}>
            {NOTICES[stage]}
            {stage === "over" && session.scorer.isBest.value && <small> New personal best</small>}
          </p>
          {note && <p class="muted">{note}</p>}
          {stage === "over" && (
            <>
              <RankLine session={session} />
              <WatchButton session={session} />
            </>
          )}
        </div>
      </div>
      <Margin session={session} />
      <div class="retro-buttons" inert={stage === "watching"}>
        <Button onClick={() => session.toggle()}>{stage === "playing" ? "Pause" : "Start"}</Button>
        <PlayButton
          isNarrow
          warning={stage === "over" ? session.warning : undefined}
          onClick={() => session.start()}
        >
          New Game
        </PlayButton>
      </div>
      <Legend actions={RETRO_ACTIONS} touch={RETRO_TOUCH_HELP} />
      {touchButtons && <TouchButtons controller={session} hasHold={false} />}
    </div>
  );
}

function Margin({ session }: Props): VNode {
  const view = session.view.value;
  const best = bestText("blocks", "retro");
  const figures = MODES.retro.live.map((read) => read(view));
  return (
    <div class="retro-margin">
      <Stats class="tally" figures={[...figures, ["Best", best ?? 0]]} />
      <section aria-label="Next">
        <h2 class="caption">Next</h2>
        {view.next[0] && <Sketch shape={view.next[0]} />}
      </section>
    </div>
  );
}

function Sketch({ shape: { piece, cells } }: { shape: Shape }): VNode {
  const top = Math.max(...cells.map(([, y]) => y));
  return (
    <svg viewBox="-1 -1 82 42" role="img" aria-label={piece} fill={INKS[piece]} stroke="#2b2f3a">
      {cells.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x * 20} y={(top - y) * 20} width="20" height="20" />
      ))}
    </svg>
  );
}
