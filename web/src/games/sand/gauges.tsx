import type { VNode } from "preact";
import { SAND } from "#generated/types/constants";
import type { Preview } from "#generated/types/sand";
import { preferences } from "#lib/settings/preferences";
import { playText } from "#lib/text/play";
import { sandText } from "#lib/text/sand";
import { ShapePreview } from "#lib/ui/ShapePreview";
import { drawBlock } from "./draw/palette";
import "./weather.css";

/** The dampness from which each of the words for a slope applies. */
const SLOPE_STARTS = [1, 2, 3, 5];
const SKIES = 6;

/** Behind the sand: a sky that changes with each level, and more rain the damper the sand is. */
export function Weather({ level, damp }: { level: number; damp: number }): VNode {
  const rain = String(Math.min(1, (damp - 1) / 5));
  return <div class="weather" data-sky={(level - 1) % SKIES} style={{ "--rain": rain }} />;
}

/** A little pile, as steep as the sand now stands. */
export function Dampness({ damp }: { damp: number }): VNode {
  const reach = Math.max(1.5, 20 / damp ** 0.75);
  return (
    <figure aria-label={sandText.sand}>
      <h2 class="caption">{sandText.slopes[SLOPE_STARTS.findLastIndex((from) => damp >= from)]}</h2>
      <svg class="pile" viewBox="0 0 44 22" role="img" aria-label={sandText.slope(damp)}>
        <path d={`M${22 - reach} 21L22 1L${22 + reach} 21zM1 21H43`} />
      </svg>
    </figure>
  );
}

export function NextPiece({ next: { blocks, colour } }: { next: Preview }): VNode {
  const { patterns } = preferences.value;
  return (
    <figure aria-label={playText.next}>
      <h2 class="caption">{playText.next}</h2>
      <ShapePreview
        label={sandText.pieces[colour]}
        cells={blocks.map(([x, y]) => [x / SAND.block, y / SAND.block])}
        block={(size) => drawBlock(colour, size, patterns)}
        look={`${blocks} ${colour} ${patterns}`}
      />
    </figure>
  );
}
