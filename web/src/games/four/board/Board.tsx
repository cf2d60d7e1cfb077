import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { BoardView } from "#generated/types/four";
import type { Verdict } from "#generated/types/solver";
import { announce } from "#lib/browser/announce";
import { useKeys } from "#lib/input/keys";
import { fourText } from "#lib/text/four";
import { BoardCells } from "./BoardCells";
import { BoardPicture, COLUMNS, fallSeconds, type Marks } from "./BoardPicture";
import "./board.css";
import { movesOf } from "../rules";
import { landingSound, soundPlayer } from "../sounds";
import { DiscIcon } from "./Disc";
import { describeChange, describeColumn } from "./speech";
import { bestOf, scoreOf, VerdictLabel } from "./Verdicts";

interface BoardProps {
  readonly view: BoardView;
  /** Given only while the person at this screen may move. */
  readonly onPlay?: (column: number) => void;
  /** Hides the columns' arrows, when there is no game to play. */
  readonly inert?: boolean;
  /** Takes over the left and right arrows, which otherwise choose a column. */
  readonly onArrow?: (step: -1 | 1) => void;
  /** What each column is worth, from column 1, shown in place of the arrows. */
  readonly verdicts?: readonly (Verdict | undefined)[];
  readonly marks?: Marks;
}

const ARROWS: Readonly<Record<string, -1 | 1>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The board, played by click, tap, keys 1 to 7, or arrows and Enter. */
export function Board({ view, onPlay, onArrow, inert, verdicts, marks }: BoardProps): VNode {
  const columns = useRef<HTMLDivElement>(null);
  const soundedTokens = useRef(view.tokens.length);
  const announcedTokens = useRef(0);
  const last = view.tokens.at(-1);
  const best = verdicts && bestOf(verdicts, view.open_columns.length);

  function play(column: number): void {
    if (!onPlay || view.outcome) announce(fourText.speech.cannotMove);
    else if (view.open_columns.includes(column)) onPlay(column);
    else announce(fourText.speech.columnIsFull(column));
  }

  useEffect(() => {
    if (last && view.tokens.length > soundedTokens.current)
      soundPlayer.play(landingSound(fallSeconds(last.row)));
    soundedTokens.current = view.tokens.length;
  });

  // A layout effect, so that a move is announced before the status that it leads to.
  useLayoutEffect(() => {
    const news = describeChange(view.tokens, announcedTokens.current);
    if (news) announce(news);
    announcedTokens.current = view.tokens.length;
  }, [movesOf(view)]);

  // The columns are about to be hidden, which would drop the keyboard focus.
  useLayoutEffect(() => {
    if (!inert || !columns.current?.contains(document.activeElement)) return;
    document.querySelector<HTMLElement>(".four-status")?.focus();
  }, [inert]);

  useKeys((event) => {
    const digit = /^(?:Digit|Numpad)([1-7])$/.exec(event.code)?.[1];
    // Sliders and radio buttons have their own use for the arrows.
    const step = event.target instanceof HTMLInputElement ? undefined : ARROWS[event.key];
    if (step) (onArrow ?? moveFocus)(step);
    else if (digit && !event.repeat) play(Number(digit));
    if (step || digit) event.preventDefault();
  });

  function moveFocus(step: number): void {
    const buttons: HTMLElement[] = [...(columns.current?.querySelectorAll("button") ?? [])];
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at(((at < 0 ? 3 : at) + step) % buttons.length)?.focus();
  }

  function heading(column: number): VNode | false {
    if (!verdicts) {
      return (
        <>
          <svg class="arrow" viewBox="0 0 100 100" aria-hidden="true">
            <path d="M32 42l18 20 18-20z" />
          </svg>
          <DiscIcon side={view.turn} />
        </>
      );
    }
    const verdict = verdicts[column - 1];
    const isBest =
      verdict !== undefined && best !== undefined && scoreOf(verdict) === scoreOf(best);
    return view.open_columns.includes(column) && <VerdictLabel verdict={verdict} isBest={isBest} />;
  }

  return (
    <div class="board" data-side={view.turn}>
      <BoardPicture tokens={view.tokens} marks={marks} isNumbered={Boolean(verdicts ?? marks)} />
      {/* A toolbar tells screen readers that the arrows move within it. */}
      <div
        class="columns"
        ref={columns}
        role="toolbar"
        aria-label={fourText.speech.columns}
        inert={inert}
      >
        {COLUMNS.map((column) => (
          <button
            key={column}
            type="button"
            data-repeats
            aria-label={describeColumn(view, column, verdicts?.[column - 1])}
            // Not `disabled`, which would throw the keyboard's focus away after every move.
            aria-disabled={!onPlay || !view.open_columns.includes(column)}
            onClick={() => play(column)}
          >
            {heading(column)}
          </button>
        ))}
      </div>
      <BoardCells view={view} />
    </div>
  );
}
