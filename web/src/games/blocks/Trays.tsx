import type { VNode } from "preact";
import type { Shape, View } from "#generated/types/blocks";
import { type Controller, tap } from "#lib/play/controller";
import { preferences } from "#lib/settings/preferences";
import { blocksText } from "#lib/text/blocks";
import { playText } from "#lib/text/play";
import { ShapePreview } from "#lib/ui/ShapePreview";
import { Tiles } from "./draw/tiles";

let previewTiles = new Tiles(1, false);

function Preview({ shape, dimmed }: { shape: Shape | null; dimmed?: boolean }): VNode {
  const { patterns } = preferences.value;
  const letter = dimmed ? "X" : (shape?.piece ?? "");
  function block(size: number): ImageBitmap {
    previewTiles = previewTiles.matching(size, patterns);
    return previewTiles.solid(letter);
  }
  return (
    <ShapePreview
      label={shape?.piece ?? blocksText.empty}
      cells={shape?.cells ?? []}
      block={block}
      look={`${shape?.piece} ${letter} ${patterns}`}
    />
  );
}

/** The held piece and the previews. */
export function Trays({
  view,
  controller,
}: {
  view: View;
  controller: Controller | undefined;
}): VNode {
  return (
    <>
      <figure
        class="tray hold"
        hidden={!view.has_hold}
        aria-label={blocksText.hold}
        onPointerDown={(event) => {
          event.stopPropagation();
          if (controller) tap(controller, "hold", event.timeStamp);
        }}
      >
        <h2 class="caption">{blocksText.hold}</h2>
        <Preview shape={view.hold} dimmed={!view.can_hold} />
      </figure>
      <figure
        class="tray next"
        hidden={view.meter !== null && view.next.length === 0}
        aria-label={playText.next}
      >
        <h2 class="caption">{playText.next}</h2>
        {view.next.map((shape, place) => (
          <Preview key={place} shape={shape} />
        ))}
      </figure>
    </>
  );
}
