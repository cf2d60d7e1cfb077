import { Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#lib/ui/Button";
import { BoardPicture } from "../board/BoardPicture";
import { viewBoard } from "../rules";
import "./guide.css";

const DIAGONAL_WIN = "23344545575";

const TRIVIA = [
  "The game was solved in October 1988, by James D. Allen and, two weeks later, by Victor Allis.",
  "With perfect play the first player wins, but only by starting in the middle column.",
  "A perfect game lasts 41 moves, so the board is left with one empty cell.",
  "Starting beside the middle column leads to a draw. Starting any further out loses.",
  "There are 69 ways to line up four: 24 across, 21 upright and 24 on a slant.",
  "A corner cell is part of 3 possible lines. The two cells at the centre are each part of 13.",
  "The board can hold 4,531,985,219,092 different positions.",
];

export function Guide(): VNode {
  const [fact, setFact] = useState(() => Math.floor(Math.random() * TRIVIA.length));
  return (
    <>
      <section class="card guide" aria-label="How to play">
        <BoardPicture tokens={viewBoard(DIAGONAL_WIN).tokens} />
        <div class="stack">
          <h2 class="caption">How to play</h2>
          <p>
            Take turns to drop a token into a column. The first to line up four, across, upright or
            on a slant, wins. A full board is a tie.
          </p>
          <p class="muted">Click or tap a column, press 1 to 7, or use the arrows and Enter.</p>
        </div>
      </section>
      <section class="card stack" aria-label="Did you know?">
        <h2 class="caption">Did you know?</h2>
        <p aria-live="polite">{TRIVIA[fact % TRIVIA.length]}</p>
        <Button tone="quiet" icon={Shuffle} onClick={() => setFact(fact + 1)}>
          Another
        </Button>
      </section>
    </>
  );
}
