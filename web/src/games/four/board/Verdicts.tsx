import type { VNode } from "preact";
import type { Verdict } from "#generated/types/solver";
import "./verdicts.css";

const VERBS = { win: "wins in", loss: "loses in" } as const;

export function sayVerdict(verdict: Verdict): string {
  return verdict.result === "draw" ? "draw" : `${VERBS[verdict.result]} ${verdict.moves}`;
}

/** Greater for a better move: a sooner win, or a later loss. */
export function meritOf(verdict: Verdict): number {
  if (verdict.result === "draw") return 0;
  return verdict.result === "win" ? 1 / verdict.moves : -1 / verdict.moves;
}

/** The best of some verdicts, once every one that is awaited has come. */
export function bestOf(
  verdicts: readonly (Verdict | undefined)[],
  awaited: number,
): Verdict | undefined {
  const known = verdicts.filter((verdict) => verdict !== undefined);
  return known.length < awaited ? undefined : known.sort((a, b) => meritOf(b) - meritOf(a))[0];
}

/** The label over a column. With no verdict yet, it shows that one is coming. */
export function VerdictLabel({ verdict, isBest }: { verdict?: Verdict; isBest: boolean }): VNode {
  return (
    <span class="verdict" data-result={verdict?.result ?? "unknown"} data-best={isBest}>
      {verdict?.result === "draw" && <em>draw</em>}
      {verdict && verdict.result !== "draw" && (
        <>
          <small>{VERBS[verdict.result]}</small> <b>{verdict.moves}</b>
        </>
      )}
    </span>
  );
}
