import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { bestText } from "#features/solo/bests";
import { Hint } from "#features/solo/Hint";
import { LessonCard } from "#lib/lessons/LessonCard";
import { modeName } from "#lib/site/games";
import { blocksText } from "#lib/text/blocks";
import { lessonText } from "#lib/text/lessons";
import { playText } from "#lib/text/play";
import { Stats } from "#lib/ui/Stats";
import { Board } from "./Board";
import { FinesseHint } from "./FinesseHint";
import { GhostBoard } from "./GhostBoard";
import { MODES } from "./modes";
import { options } from "./options";
import type { BlocksSolo } from "./solo";
import { Trays } from "./Trays";

interface Props {
  readonly solo: BlocksSolo;
}

/** The board and its panels, in every mode but Retro. `children` go over the well. */
export function Playfield({ solo, children }: Props & { children?: ComponentChildren }): VNode {
  const { presenter, session } = solo;
  const overlay = (
    <>
      <GhostBoard solo={solo} />
      {options.value.hints && <BotHint solo={solo} />}
      {solo.isTeaching && <LessonCard lesson={solo.lesson} goal={lessonText.goals.row} />}
      {children}
    </>
  );
  return (
    <Board
      {...{ presenter, overlay }}
      controller={session.board}
      isPlayable={!session.playback.value}
    >
      <Panels solo={solo} />
    </Board>
  );
}

function BotHint({ solo }: Props): VNode {
  const [{ hint, problem }, { phase }] = [solo.hinter, solo.presenter.view.value];
  const holdsFirst = hint.value && phase.type === "falling" && hint.value.piece !== phase.piece;
  return (
    <Hint blocks={hint.value?.cells} note={holdsFirst ? blocksText.holdFirst : problem.value} />
  );
}

function Panels({ solo }: Props): VNode {
  const view = solo.presenter.view.value;
  const { session } = solo;
  const modeId = session.mode.value;
  const mode = MODES[modeId];
  const best = bestText("blocks", modeId);
  return (
    <>
      <Stats class="main-figure" figures={[mode.main(view)]} />
      <Trays view={view} controller={session.board} />
      <Stats class="figures" figures={mode.live.map((read) => read(view))} />
      {modeId === "practice" ? (
        <FinesseHint phase={view.phase} fault={solo.fault.value} />
      ) : (
        <div class="side-panel">
          {view.danger && (
            <p class="caption warning">
              <TriangleAlert size={16} aria-hidden="true" /> {blocksText.danger}
            </p>
          )}
          <Stats
            class="mode-figures"
            figures={[
              [playText.mode, modeName(modeId)],
              ...(best ? [[playText.best, best] as const] : []),
            ]}
          />
        </div>
      )}
    </>
  );
}
