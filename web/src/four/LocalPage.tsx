import { Download, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import type { BoardView } from "#generated/types/four";
import { stored } from "#shared/settings/stored";
import { useTitle } from "#shared/title";
import { Button, LinkButton } from "#shared/ui/Button";
import { isStandalone } from "#shared/ui/Screen";
import { Board } from "./board/Board";
import { Seat, Table } from "./board/Table";
import { viewBoard } from "./rules";
import { COLOUR_NAMES, SIDES } from "./sides";
import { SOUNDS, speaker } from "./sounds";

const saved = stored("four-local", { moves: v.fallback(v.string(), "") });

function viewOrEmpty(moves: string): BoardView {
  try {
    return viewBoard(moves);
  } catch {
    return viewBoard("");
  }
}

function statusOf({ outcome, turn }: BoardView): string {
  if (outcome === "draw") return "A tie";
  return outcome ? `${COLOUR_NAMES[outcome]} wins` : `${COLOUR_NAMES[turn]} to move`;
}

/** Two players on one device. The game is kept in the browser, and needs no server. */
export function LocalPage(): VNode {
  const savedMoves = saved.value.moves;
  const view = useMemo(() => viewOrEmpty(savedMoves), [savedMoves]);
  const moves = view.tokens.map((token) => token.column).join("");
  useTitle(statusOf(view));

  function play(column: number): void {
    saved.update({ moves: moves + column });
    const { outcome } = viewBoard(moves + column);
    if (outcome) speaker.play(outcome === "draw" ? SOUNDS.draw : SOUNDS.win);
  }

  return (
    <Table
      heading="Two players"
      status={statusOf(view)}
      board={<Board view={view} onPlay={play} />}
      seats={SIDES.map((side) => (
        <Seat
          key={side}
          side={side}
          name={COLOUR_NAMES[side]}
          note={`Moves ${side}`}
          toMove={!view.outcome && view.turn === side}
        />
      ))}
    >
      <div class="row">
        <Button
          icon={Undo2}
          disabled={moves === ""}
          onClick={() => saved.update({ moves: moves.slice(0, -1) })}
        >
          Undo
        </Button>
        <Button
          icon={RotateCcw}
          tone={view.outcome ? "primary" : "plain"}
          disabled={moves === ""}
          onClick={() => saved.update({ moves: "" })}
        >
          New game
        </Button>
      </div>
      {!isStandalone && (
        <LinkButton
          tone="quiet"
          icon={Download}
          href="/export/four.html"
          download="four-in-a-row.html"
        >
          Download to play offline
        </LinkButton>
      )}
    </Table>
  );
}
