import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "#generated/types/blocks";
import { isStandalone } from "#lib/site/site";
import { blocksText } from "#lib/text/blocks";
import { formatMeasure } from "#lib/text/format";
import { Toggle } from "#lib/ui/fields";
import { Problem } from "#lib/ui/Problem";
import { COLUMNS } from "./draw/skin";
import { ROWS } from "./draw/well";
import "./ghost-board.css";
import type { Ghost } from "./ghost";
import type { BlocksSolo } from "./solo";

function outline({ rows }: View): string {
  const run = (y: number, { index, 0: cells }: RegExpExecArray): string =>
    `M${index} ${ROWS - y - 1}h${cells.length}v1h${-cells.length}z`;
  return rows
    .flatMap((row, y) => [...row.matchAll(/[^.]+/g)].map((cells) => run(y, cells)))
    .join("");
}

/** The ghost's stack in miniature, and how many lines the player is ahead of it. */
export function GhostBoard({ solo }: { solo: BlocksSolo }): VNode | null {
  const view = solo.ghost.view.value;
  if (!view) return null;
  const lead = (view.rows_left ?? 0) - (solo.presenter.view.value.rows_left ?? 0);
  const piece = view.phase.type === "falling" ? view.phase.cells : [];
  return (
    <section
      class="ghost-board"
      aria-label={blocksText.ghost.label}
      data-faint={solo.presenter.view.value.danger}
      data-lead={Math.sign(lead)}
    >
      <svg viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
        <path d={outline(view)} />
        <path class="piece" d={piece.map(([x, y]) => `M${x} ${ROWS - y - 1}h1v1h-1z`).join("")} />
      </svg>
      <p>
        <b>{lead === 0 ? blocksText.ghost.even : `${lead > 0 ? "+" : "−"}${Math.abs(lead)}`}</b>
        <span class="unseen"> {blocksText.ghost.leadUnit}</span>
      </p>
    </section>
  );
}

export function GhostToggle({ ghost }: { ghost: Ghost }): VNode {
  const rival = ghost.rival.value;
  useEffect(() => {
    if (!isStandalone) void ghost.fetchBest();
  }, [ghost]);
  return (
    <>
      {rival && (
        <Toggle
          label={rival.label}
          hint={
            rival.result
              ? blocksText.ghost.finishesIn(formatMeasure(rival.result))
              : blocksText.ghost.unfinished
          }
          value={ghost.isOn.value}
          onChange={(isOn) => ghost.setOn(isOn)}
        />
      )}
      <Problem text={ghost.problem.value && blocksText.ghost.unavailable(ghost.problem.value)} />
    </>
  );
}
