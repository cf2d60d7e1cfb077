import { Lightbulb, TriangleAlert, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Hint } from "#features/solo/Hint";
import { Callout } from "#lib/play/Callout";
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
import type { BlocksSession } from "./session";
import { TouchButtons } from "./TouchButtons";
import { Trays } from "./Trays";
import { useBoard } from "./useBoard";

interface Props {
  readonly session: BlocksSession;
}

/** The board and its panels, in every mode but Retro. */
export function Playfield({ session }: Props): VNode {
  const { surface, canvas } = useBoard(session.presenter, session, GlassSkin);
  const touchButtons = options.value.touchButtons && !session.viewer.value;
  return (
    <div class="blocks" ref={surface} data-buttons={touchButtons}>
      <div class="blocks-grid">
        <div class="well">
          <canvas class="glass" ref={canvas} role="img" aria-label="The board" />
          <GhostBoard session={session} />
          {options.value.hints && <BotHint session={session} />}
          <Callout callout={session.callout} />
        </div>
        <Panels session={session} />
      </div>
      {touchButtons && <TouchButtons controller={session} hasHold />}
    </div>
  );
}

function BotHint({ session }: Props): VNode {
  const [{ hint, problem }, { phase }] = [session.hinter, session.view.value];
  const holdsFirst = hint.value && phase.type === "falling" && hint.value.piece !== phase.piece;
  return <Hint blocks={hint.value?.cells} note={holdsFirst ? "Hold first" : problem.value} />;
}

function Panels({ session }: Props): VNode {
  const view = session.view.value;
  const modeName = session.mode.value;
  const mode = MODES[modeName];
  const best = bestText("blocks", modeName);
  return (
    <>
      <Stats class="main-figure" figures={[mode.main(view)]} />
      <Trays view={view} controller={session} />
      <Stats class="figures" figures={mode.live.map((read) => read(view))} />
      {modeName === "practice" ? (
        <>
          <FinesseHint phase={view.phase} fault={session.fault.value} />
          <div class="undo">
            <IconButton
              icon={Lightbulb}
              label="Hints"
              aria-pressed={options.value.hints}
              onClick={() => session.showHints(!options.value.hints)}
            />
            <IconButton
              icon={Undo2}
              label="Undo"
              onClick={(event) => session.undo(event.timeStamp)}
            />
          </div>
        </>
      ) : (
        <div class="aside">
          {view.danger && (
            <p class="caption warning">
              <TriangleAlert size={16} aria-hidden="true" /> Danger
            </p>
          )}
          <Stats
            class="about"
            figures={[["Mode", mode.name], ...(best ? [["Best", best] as const] : [])]}
          />
        </div>
      )}
    </>
  );
}
