import { ChartSpline, Download, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { stored } from "#shared/settings/stored";
import { isStandalone, sitePath } from "#shared/site";
import { useTitle } from "#shared/title";
import { Button, LinkButton } from "#shared/ui/Button";
import { Board } from "./board/Board";
import { Seat, Table } from "./board/Table";
import { hrefOf } from "./places";
import { movesOf, viewBoard, viewOrEmpty } from "./rules";
import { COLOUR_NAMES, SIDES } from "./sides";
import { playResult } from "./sounds";
import { statusOf } from "./wording";

const saved = stored("four-local", { moves: v.fallback(v.string(), "") });

/** Two players on one device. The game is kept in the browser, and needs no server. */
export function LocalPage(): VNode {
  const savedMoves = saved.value.moves;
  const view = useMemo(() => viewOrEmpty(savedMoves), [savedMoves]);
  const moves = movesOf(view);
  useTitle(statusOf(view));

  function play(column: number): void {
    saved.update({ moves: moves + column });
    playResult(viewBoard(moves + column).outcome);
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
      <div class="row table-actions">
        <Button
          icon={Undo2}
          disabled={moves === ""}
          onClick={() => saved.update({ moves: moves.slice(0, -1) })}
        >
          Undo
        </Button>
        {view.outcome && (
          <LinkButton icon={ChartSpline} href={hrefOf("review", { moves })}>
            Review
          </LinkButton>
        )}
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
          href={sitePath("export/four.html")}
          download="four-in-a-row.html"
        >
          Download to play offline
        </LinkButton>
      )}
    </Table>
  );
}
