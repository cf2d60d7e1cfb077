import { Crown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { matchText } from "#lib/text/match";
import "./standings.css";
import { Name } from "#lib/names/Name";

export interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly isWinner: boolean;
  readonly hasLeft?: boolean;
  readonly note?: ComponentChildren;
}

/** How a match came out, best first. */
export function Standings({ standings }: { standings: readonly Standing[] }): VNode {
  const ranked = standings.toSorted(
    (a, b) =>
      Number(b.isWinner) - Number(a.isWinner) ||
      b.wins - a.wins ||
      Number(a.hasLeft ?? false) - Number(b.hasLeft ?? false),
  );
  return (
    <ol class="standings" aria-label={matchText.roundsWon}>
      {ranked.map(({ name, wins, isWinner, note }, place) => (
        <li key={place} data-winner={isWinner}>
          {isWinner && <Crown size={18} role="img" aria-label={matchText.winner} />}
          <Name label={name} />
          <small class="muted">{note}</small>
          <b>{wins}</b>
        </li>
      ))}
    </ol>
  );
}
