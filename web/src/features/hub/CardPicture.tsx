import type { VNode } from "preact";
import type { GameName } from "#lib/site/games";

const [PINK, YELLOW, CYAN, LIME] = ["var(--pink)", "var(--yellow)", "var(--cyan)", "var(--lime)"];

function discs(...places: (readonly [number, number])[]): string {
  return places.map(([x, y]) => `M${x - 0.8} ${y}a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0`).join("");
}

/** Shapes and their colours, on a grid of ten by ten. */
const PICTURES: Readonly<Record<GameName, readonly (readonly [string, string])[]>> = {
  blocks: [
    ["M4 2h3v1H6v1H5V3H4z", PINK],
    ["M1 9h4v1H1z", CYAN],
    ["M1 7h2v2H1z", YELLOW],
    ["M6 9h1V8h2v1H8v1H6z", LIME],
  ],
  sand: [
    ["M0 10l3.5-5 2 2.5L7 6l3 4z", YELLOW],
    ["M0 10l3-3 3 2 1.5-1 2.5 2z", PINK],
    ["M1 10l2-1.2 3 1.2z", LIME],
    ["M4 1h1v1h2v1H4z", CYAN],
  ],
  four: [
    [discs([2, 9], [4, 7], [6, 5], [8, 3], [8, 9], [6, 9]), PINK],
    [discs([4, 9], [6, 7], [8, 7], [8, 5]), YELLOW],
  ],
};

/** Stands in a game's card until its rules have loaded, or for good if they do not. */
export function CardPicture({ game }: { game: GameName }): VNode {
  return (
    <svg class="card-picture" viewBox="0 0 10 10" preserveAspectRatio="xMidYMax" aria-hidden="true">
      {PICTURES[game].map(([shape, colour]) => (
        <path key={shape} d={shape} style={{ fill: colour }} />
      ))}
    </svg>
  );
}
