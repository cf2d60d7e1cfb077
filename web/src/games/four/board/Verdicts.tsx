import type { VNode } from "preact";
import type { Verdict } from "#generated/types/solver";
import { fourText } from "#lib/text/four";
import "./verdicts.css";

/** Greater for a better move: a sooner win, or a later loss. */
export function scoreOf(verdict: Verdict): number {
  if (verdict.result === "draw") return 0;
  return verdict.result === "win" ? 1 / verdict.moves : -1 / verdict.moves;
}

/** The best of some verdicts, once all that are `expected` have arrived. */
export function bestOf(
  verdicts: readonly (Verdict | undefined)[],
  expected: number,
): Verdict | undefined {
  const known = verdicts.filter((verdict) => verdict !== undefined);
  return known.length < expected ? undefined : known.sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/** The label over a column. With no verdict yet, it shows that one is coming. */
export function VerdictLabel({ verdict, isBest }: { verdict?: Verdict; isBest: boolean }): VNode {
  return (
    <span class="verdict" data-result={verdict?.result ?? "unknown"} data-best={isBest}>
      {verdict?.result === "draw" && <em>{fourText.verdictLabels.draw}</em>}
      {verdict && verdict.result !== "draw" && (
        <>
          <small>{fourText.verdictLabels[verdict.result]}</small> <b>{verdict.moves}</b>
        </>
      )}
    </span>
  );
}
