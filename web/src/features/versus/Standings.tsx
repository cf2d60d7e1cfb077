import { Crown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Score } from "#generated/types/versus";
import { Name } from "#lib/names/Name";
import { formatOrdinal } from "#lib/text/format";
import { matchText } from "#lib/text/match";
import { KnockOuts, TeamMark } from "./marks";
import "./standings.css";

export interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly isWinner: boolean;
  readonly hasLeft?: boolean;
  readonly note?: ComponentChildren;
  readonly team?: number | null;
}

interface StandingsProps {
  /** By seat. */
  readonly standings: readonly Standing[];
  /** The last round's, for someone who saw it. Its places settle the order of equal wins. */
  readonly score?: Score;
  readonly ownSeat?: number;
}

function rank(
  standings: readonly Standing[],
  score: Score | undefined,
): (Standing & { seat: number })[] {
  return standings
    .map((standing, seat) => ({ ...standing, seat, place: score?.places[seat] ?? 0 }))
    .toSorted(
      (a, b) =>
        Number(b.isWinner) - Number(a.isWinner) ||
        b.wins - a.wins ||
        Number(a.hasLeft ?? false) - Number(b.hasLeft ?? false) ||
        a.place - b.place,
    );
}

/** Such as "5th of 32", which says more than "You lose" where there were more than two sides. */
export function placeOf({ standings, score, ownSeat = -1 }: StandingsProps): string | undefined {
  const own = standings[ownSeat];
  if (!own || !score || own.isWinner || own.team != null || standings.length < 3) return undefined;
  const place = rank(standings, score).findIndex(({ seat }) => seat === ownSeat) + 1;
  return matchText.placeOf(formatOrdinal(place), standings.length);
}

/** How a match came out, best first. */
export function Standings({ standings, score, ownSeat }: StandingsProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  // A long list opens at the player's own row.
  useLayoutEffect(() => {
    const own = list.current?.querySelector<HTMLElement>('[data-own="true"]');
    if (own) list.current?.scrollTo(0, own.offsetTop - list.current.clientHeight / 2);
  }, []);
  const ranked = rank(standings, score);
  const isNumbered = score !== undefined && standings.length > 2;
  return (
    <ol
      class="standings"
      ref={list}
      aria-label={matchText.roundsWon}
      tabIndex={standings.length > 4 ? 0 : undefined}
    >
      {ranked.map(({ seat, name, wins, isWinner, note, team }, index) => (
        <li key={seat} data-winner={isWinner} data-own={standings.length > 2 && seat === ownSeat}>
          {isWinner && <Crown size={18} role="img" aria-label={matchText.winner} />}
          {!isWinner && isNumbered && <span class="rank muted">{index + 1}</span>}
          <TeamMark team={team} />
          <Name label={name} />
          <KnockOuts count={score?.knock_outs[seat] ?? 0} />
          <small class="muted">{note}</small>
          <b>{wins}</b>
        </li>
      ))}
    </ol>
  );
}
