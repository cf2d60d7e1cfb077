import { Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { fourText } from "#lib/text/four";
import { Button } from "#lib/ui/Button";
import { BoardPicture } from "../board/BoardPicture";
import { viewBoard } from "../rules";
import "./guide.css";

const DIAGONAL_WIN = "23344545575";

const text = fourText.lobby;

export function Guide(): VNode {
  const [fact, setFact] = useState(() => Math.floor(Math.random() * text.trivia.length));
  return (
    <>
      <section class="card guide" aria-label={text.howToPlay}>
        <BoardPicture tokens={viewBoard(DIAGONAL_WIN).tokens} />
        <div class="stack">
          <h2 class="caption">{text.howToPlay}</h2>
          <p>{text.rules}</p>
          <p class="muted">{text.controls}</p>
        </div>
      </section>
      <section class="card stack" aria-label={text.didYouKnow}>
        <h2 class="caption">{text.didYouKnow}</h2>
        <p aria-live="polite">{text.trivia[fact % text.trivia.length]}</p>
        <Button tone="quiet" icon={Shuffle} onClick={() => setFact(fact + 1)}>
          {text.anotherFact}
        </Button>
      </section>
    </>
  );
}
