import { TriangleAlert, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import type { Shape } from "#generated/types/blocks";
import { Callout } from "#shared/play/Callout";
import { bestText } from "#shared/settings/bests";
import { preferences } from "#shared/settings/preferences";
import { IconButton } from "#shared/ui/Button";
import { ShapePreview } from "#shared/ui/ShapePreview";
import { Stats } from "#shared/ui/Stats";
import { GlassSkin } from "./draw/glass";
import { Tiles } from "./draw/tiles";
import { FinesseHint } from "./FinesseHint";
import { GhostBoard } from "./GhostBoard";
import { MODES } from "./modes";
import { options } from "./options";
import "./playfield.css";
import type { BlocksSession } from "./session";
import { TouchButtons } from "./TouchButtons";
import { useBoard } from "./useBoard";

interface Props {
  readonly session: BlocksSession;
}

/** The board and its panels, in every mode but Retro. */
export function Playfield({ session }: Props): VNode {
  const { surface, canvas } = useBoard(session, GlassSkin);
  const touchButtons = options.value.touchButtons && !session.viewer.value;
  return (
    <div class="blocks" ref={surface} data-buttons={touchButtons}>
      <div class="blocks-grid">
        <div class="well">
          <canvas ref={canvas} role="img" aria-label="The board" />
          <GhostBoard session={session} />
          <Callout shout={session.shout} />
        </div>
        <Panels session={session} />
      </div>
      {touchButtons && <TouchButtons session={session} />}
    </div>
  );
}

let previewTiles = new Tiles(1, false);

function Preview({ shape, dimmed }: { shape: Shape | null; dimmed?: boolean }): VNode {
  const { patterns } = preferences.value;
  const letter = dimmed ? "X" : (shape?.piece ?? "");
  function block(size: number): ImageBitmap {
    if (previewTiles.size !== size || previewTiles.marked !== patterns) {
      previewTiles = new Tiles(size, patterns);
    }
    return previewTiles.solid(letter);
  }
  return (
    <ShapePreview
      label={shape?.piece ?? "Empty"}
      cells={shape?.cells ?? []}
      block={block}
      look={`${shape?.piece} ${letter} ${patterns}`}
    />
  );
}

function Panels({ session }: Props): VNode {
  const view = session.view.value;
  const modeName = session.mode.value;
  const mode = MODES[modeName];
  const best = bestText("blocks", modeName);
  return (
    <>
      <Stats class="main-figure" figures={[mode.main(view)]} />
      <section
        class="tray hold"
        aria-label="Hold"
        onPointerDown={(event) => {
          event.stopPropagation();
          session.tap("hold", event.timeStamp);
        }}
      >
        <h2 class="caption">Hold</h2>
        <Preview shape={view.hold} dimmed={!view.can_hold} />
      </section>
      <section class="tray next" aria-label="Next">
        <h2 class="caption">Next</h2>
        {view.next.map((shape, place) => (
          <Preview key={place} shape={shape} />
        ))}
      </section>
      <Stats class="figures" figures={mode.live.map((read) => read(view))} />
      {modeName === "practice" ? (
        <>
          <FinesseHint phase={view.phase} fault={session.fault.value} />
          <div class="undo">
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
