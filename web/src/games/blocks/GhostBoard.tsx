import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { View } from "#generated/types/blocks";
import { isStandalone } from "#lib/site/site";
import { formatMeasure, isolateName } from "#lib/text/format";
import { Toggle } from "#lib/ui/fields";
import { Problem } from "#lib/ui/Problem";
import { COLUMNS } from "./draw/skin";
import { ROWS } from "./draw/well";
import "./ghost-board.css";
import type { Ghost } from "./ghost";
import type { BlocksSession } from "./session";

function outline({ rows }: View): string {
  const run = (y: number, { index, 0: cells }: RegExpExecArray): string =>
    `M${index} ${ROWS - y - 1}h${cells.length}v1h${-cells.length}z`;
  return rows
    .flatMap((row, y) => [...row.matchAll(/[^.]+/g)].map((cells) => run(y, cells)))
    .join("");
}

/** The ghost's stack in miniature, and how many lines the player is ahead of it. */
export function GhostBoard({ session }: { session: BlocksSession }): VNode | null {
  const view = session.ghost.view.value;
  if (!view) return null;
  const lead = (view.rows_left ?? 0) - (session.view.value.rows_left ?? 0);
  const piece = view.phase.type === "falling" ? view.phase.cells : [];
  return (
    <section
      class="ghost-board"
      aria-label="Ghost"
      data-faint={session.view.value.danger}
      data-lead={Math.sign(lead)}
    >
      <svg viewBox={`0 0 ${COLUMNS} ${ROWS}`} aria-hidden="true">
        <path d={outline(view)} />
        <path class="piece" d={piece.map(([x, y]) => `M${x} ${ROWS - y - 1}h1v1h-1z`).join("")} />
      </svg>
      <p>
        <b>{lead === 0 ? "Even" : `${lead > 0 ? "+" : "−"}${Math.abs(lead)}`}</b>
        <span class="unseen"> lines against the ghost</span>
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
          label={`Race ${isolateName(rival.name)}`}
          hint={
            rival.result ? `A ghost that finishes in ${formatMeasure(rival.result)}` : "A ghost"
          }
          value={ghost.isOn.value}
          onChange={(isOn) => ghost.turn(isOn)}
        />
      )}
      <Problem text={ghost.problem.value && `No ghost. ${ghost.problem.value}`} />
    </>
  );
}
