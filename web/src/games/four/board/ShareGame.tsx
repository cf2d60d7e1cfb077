import type { VNode } from "preact";
import { FOUR } from "#generated/types/constants";
import type { BoardView } from "#generated/types/four";
import { type Picture, sprite } from "#lib/graphics/canvas";
import { css, PALETTE, shaded } from "#lib/graphics/colour";
import { ShareButton } from "#lib/share/ShareButton";
import { isStandalone } from "#lib/site/site";
import { fourText } from "#lib/text/four";
import { hrefOf } from "../paths";
import { movesOf } from "../rules";

const CELL = 76;
const RIM = 4;

function drawBoard({ tokens }: BoardView): Picture {
  const [width, height] = [FOUR.columns * CELL + 2 * RIM, FOUR.rows * CELL + 2 * RIM];
  return sprite(width, height, (context) => {
    function disc(column: number, row: number, radius: number, colour: string): void {
      context.beginPath();
      context.arc(
        RIM + (column - 0.5) * CELL,
        height - RIM - (row + 0.5) * CELL,
        radius * CELL,
        0,
        2 * Math.PI,
      );
      context.fillStyle = colour;
      context.fill();
    }
    context.fillStyle = "#1a3291";
    context.fillRect(0, 0, width, height);
    for (let cell = 0; cell < FOUR.cells; cell++) {
      disc(1 + (cell % FOUR.columns), Math.floor(cell / FOUR.columns), 0.41, "#050a20");
    }
    for (const { side, column, row, winning } of tokens) {
      const colour = side === "first" ? PALETTE.pink : PALETTE.yellow;
      if (winning) disc(column, row, 0.48, "white");
      disc(column, row, 0.41, css(shaded(colour, -0.3)));
      disc(column, row, 0.33, css(colour));
    }
  });
}

interface ShareGameProps {
  readonly view: BoardView;
  readonly result: string;
  /** Of the first side, and then the second. */
  readonly names: readonly [string, string];
}

/** A finished game's picture, with a link to its review. */
export function ShareGame({ view, result, names }: ShareGameProps): VNode {
  const path = hrefOf("review", { moves: movesOf(view) });
  return (
    <ShareButton
      card={{
        game: "four",
        caption: "",
        headline: [fourText.result, result],
        figures: [
          [fourText.colours.first, names[0]],
          [fourText.colours.second, names[1]],
        ],
        board: () => drawBoard(view),
      }}
      link={isStandalone ? undefined : async () => path}
    />
  );
}
