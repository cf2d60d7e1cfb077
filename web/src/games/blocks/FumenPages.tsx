import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PageView } from "#generated/types/blocks";
import { css } from "#lib/graphics/colour";
import { blocksText } from "#lib/text/blocks";
import { facts, sentence } from "#lib/text/format";
import { IconButton } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { COLUMNS } from "./draw/skin";
import { colourOf } from "./draw/tiles";
import "./fumen-pages.css";
import { BlocksGame } from "./rules";

/** The picture shows at least this many rows, and shrinks to fit a higher stack. */
const MIN_ROWS = 10;

interface FumenPagesProps {
  readonly link: string;
  /** Receives the link with the chosen page's number at its end. */
  readonly onChange: (link: string) => void;
}

/** Steps through a fumen link's pages, if it has more to show than one field. */
export function FumenPages({ link, onChange }: FumenPagesProps): VNode | null {
  const page = useMemo(() => BlocksGame.fumenPage(link), [link]);
  if (!page) return null;
  const { number, pages, last } = page;
  const turn = (by: number): void =>
    onChange(`${page.link}#${((number - 1 + by + last) % last) + 1}`);
  const note = noteOn(page);
  return (
    <>
      {(last > 1 || note !== "") && (
        <fieldset class="fumen-pages" aria-label={blocksText.fumen.pages}>
          <Picture page={page} />
          {last > 1 && (
            <IconButton
              icon={ChevronLeft}
              label={blocksText.fumen.previousPage}
              onClick={() => turn(-1)}
            />
          )}
          <b aria-live="polite">
            {number > pages
              ? blocksText.fumen.afterPage(pages)
              : blocksText.fumen.page(number, pages)}
          </b>
          {last > 1 && (
            <IconButton
              icon={ChevronRight}
              label={blocksText.fumen.nextPage}
              onClick={() => turn(1)}
            />
          )}
          <p class="muted" title={note}>
            {note}
          </p>
        </fieldset>
      )}
      <Problem text={page.unread ? sentence(page.unread) : undefined} />
    </>
  );
}

function noteOn({ comment, quiz, piece }: PageView): string {
  const { fumen } = blocksText;
  const queue = quiz?.queue.join("");
  const notes = facts(comment, quiz?.hold && fumen.hold(quiz.hold), queue && fumen.queue(queue));
  return notes || (piece ? fumen.without(piece.piece) : "");
}

function Picture({ page: { rows, piece } }: { page: PageView }): VNode {
  const height = Math.max(MIN_ROWS, rows.length, ...(piece?.cells ?? []).map(([, y]) => y + 1));
  const square = (x: number, y: number): string => `M${x + 0.05} ${height - y - 0.95}h.9v.9h-.9z`;
  return (
    <svg viewBox={`0 0 ${COLUMNS} ${height}`} aria-hidden="true">
      <rect width={COLUMNS} height={height} />
      {rows.flatMap((row, y) =>
        [...row].map(
          (letter, x) => letter !== "." && <path d={square(x, y)} fill={css(colourOf(letter))} />,
        ),
      )}
      {piece && (
        <path
          class="piece"
          d={piece.cells.map(([x, y]) => square(x, y)).join("")}
          stroke={css(colourOf(piece.piece))}
        />
      )}
    </svg>
  );
}
