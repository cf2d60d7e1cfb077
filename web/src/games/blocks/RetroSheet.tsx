import type { VNode } from "preact";
import { bestText } from "#features/solo/bests";
import { PlayButton } from "#features/solo/PlayButton";
import { RankLine } from "#features/solo/RankLine";
import { pauseNote } from "#features/solo/SoloPause";
import { ShareResult, WatchButton } from "#features/solo/SoloResult";
import type { Shape } from "#generated/types/blocks";
import type { Action } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import { blocksText } from "#lib/text/blocks";
import { controlsText } from "#lib/text/controls";
import { playText } from "#lib/text/play";
import { soloText } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import { Stats } from "#lib/ui/Stats";
import { CoachButtons } from "./CoachButtons";
import { PaperSkin, PIECE_COLOURS } from "./draw/paper";
import { MODES } from "./modes";
import { options } from "./options";
import "./retro.css";
import type { BlocksSolo } from "./solo";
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
export const RETRO_TOUCH_HELP = TOUCH_HELP.filter(
  ([, effect]) => effect !== controlsText.actions.hold,
);

interface Props {
  readonly solo: BlocksSolo;
}

export function RetroSheet({ solo }: Props): VNode {
  const { session } = solo;
  const { surface, canvas } = useBoard(solo.presenter, session.board, PaperSkin);
  const stage = session.stage.value;
  const touchButtons = options.value.touchButtons && stage !== "watching";
  const note = stage === "paused" ? pauseNote(session) : stage === "ready" && session.warning?.full;
  return (
    <div class="retro" ref={surface} data-buttons={touchButtons}>
      <div class="paper">
        <canvas ref={canvas} role="img" aria-label={playText.board} />
        <div class="notice">
          <p role="status" onPointerDown={() => stage !== "over" && session.toggle()}>
            {blocksText.retro.notices[stage]}
            {stage === "over" && session.scorer.ended.value?.isBest && (
              <small> {soloText.newBest}</small>
            )}
          </p>
          {note && <p class="muted">{note}</p>}
          {stage === "over" && (
            <>
              <RankLine session={session} />
              <div class="retro-result-buttons">
                <RetroShare solo={solo} />
                <CoachButtons solo={solo} />
                <WatchButton session={session} />
              </div>
            </>
          )}
        </div>
      </div>
      <SidePanel solo={solo} />
      <div class="retro-buttons" inert={stage === "watching"}>
        <Button onClick={() => session.toggle()}>
          {stage === "playing" ? playText.pause : blocksText.retro.start}
        </Button>
        <PlayButton
          isNarrow
          warning={stage === "over" ? session.warning : undefined}
          onClick={() => session.start()}
        >
          {blocksText.retro.newGame}
        </PlayButton>
      </div>
      <Legend actions={RETRO_ACTIONS} touch={RETRO_TOUCH_HELP} />
      {touchButtons && <TouchButtons controller={session.board} hasHold={false} />}
    </div>
  );
}

function RetroShare({ solo: { session, presenter } }: Props): VNode {
  const view = presenter.view.value;
  const figures = MODES.retro.summary.map((read) => read(view));
  return <ShareResult {...{ session, figures }} headline={MODES.retro.main(view)} />;
}

function SidePanel({ solo }: Props): VNode {
  const view = solo.presenter.view.value;
  const best = bestText("blocks", "retro");
  const figures = MODES.retro.live.map((read) => read(view));
  return (
    <div class="retro-side">
      <Stats class="retro-figures" figures={[...figures, [playText.best, best ?? 0]]} />
      <section aria-label={playText.next}>
        <h2 class="caption">{playText.next}</h2>
        {view.next[0] && <NextPiece shape={view.next[0]} />}
      </section>
    </div>
  );
}

function NextPiece({ shape: { piece, cells } }: { shape: Shape }): VNode {
  const top = Math.max(...cells.map(([, y]) => y));
  return (
    <svg
      viewBox="-1 -1 82 42"
      role="img"
      aria-label={piece}
      fill={PIECE_COLOURS[piece]}
      stroke="#2b2f3a"
    >
      {cells.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x * 20} y={(top - y) * 20} width="20" height="20" />
      ))}
    </svg>
  );
}
