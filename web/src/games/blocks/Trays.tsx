import type { VNode } from "preact";
import type { Shape, View } from "#generated/types/blocks";
import type { Controller } from "#lib/play/controller";
import { preferences } from "#lib/settings/preferences";
import { ShapePreview } from "#lib/ui/ShapePreview";
import { Tiles } from "./draw/tiles";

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
        aria-label="Hold"
        onPointerDown={(event) => {
          event.stopPropagation();
          controller?.tap("hold", event.timeStamp);
        }}
      >
        <h2 class="caption">Hold</h2>
        <Preview shape={view.hold} dimmed={!view.can_hold} />
      </figure>
      <figure class="tray next" aria-label="Next">
        <h2 class="caption">Next</h2>
        {view.next.map((shape, place) => (
          <Preview key={place} shape={shape} />
        ))}
      </figure>
    </>
  );
}
