import { Lightbulb, TriangleAlert, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Hint } from "#features/solo/Hint";
import { Callout } from "#lib/play/Callout";
import { modeName } from "#lib/site/games";
import { blocksText } from "#lib/text/blocks";
import { controlsText } from "#lib/text/controls";
import { playText } from "#lib/text/play";
import { soloText } from "#lib/text/solo";
import "#lib/play/well.css";
import { bestText } from "#features/solo/bests";
import { IconButton } from "#lib/ui/Button";
import { Stats } from "#lib/ui/Stats";
import { GlassSkin } from "./draw/glass";
import { FinesseHint } from "./FinesseHint";
import { GhostBoard } from "./GhostBoard";
import { MODES } from "./modes";
import { options } from "./options";
import "./playfield.css";
import type { BlocksSolo } from "./solo";
import { TouchButtons } from "./TouchButtons";
import { Trays } from "./Trays";
import { useBoard } from "./useBoard";

interface Props {
  readonly solo: BlocksSolo;
}

/** The board and its panels, in every mode but Retro. */
export function Playfield({ solo }: Props): VNode {
  const { session } = solo;
  const { surface, canvas } = useBoard(solo.presenter, session.board, GlassSkin);
  const touchButtons = options.value.touchButtons && !session.playback.value;
  return (
    <div class="blocks" ref={surface} data-buttons={touchButtons}>
      <div class="blocks-grid">
        <div class="well">
          <canvas class="glass" ref={canvas} role="img" aria-label={playText.board} />
          <GhostBoard solo={solo} />
          {options.value.hints && <BotHint solo={solo} />}
          <Callout callout={solo.presenter.callout} />
        </div>
        <Panels solo={solo} />
      </div>
      {touchButtons && <TouchButtons controller={session.board} hasHold />}
    </div>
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
        <>
          <FinesseHint phase={view.phase} fault={solo.fault.value} />
          <div class="undo">
            <IconButton
              icon={Lightbulb}
              label={soloText.hints.label}
              aria-pressed={options.value.hints}
              onClick={() => solo.showHints(!options.value.hints)}
            />
            <IconButton
              icon={Undo2}
              label={controlsText.actions.undo}
              onClick={(event) => solo.undo(event.timeStamp)}
            />
          </div>
        </>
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
