import { useRef } from "preact/hooks";
import type { TournamentPairing, TournamentState } from "#generated/types/protocol";
import { useNow } from "#lib/ui/useNow";

/** A game stays in view this long after its end, so that its last move is seen. */
const LINGER_MS = 3_000;

interface Featured {
  readonly pairing: TournamentPairing;
  readonly endedAt?: number;
}

/** Keeps each game in its place until a little after its end, and fills free places from `leading`. */
export function nextFeatured(
  shown: readonly Featured[],
  { leading, standings }: Pick<TournamentState, "leading" | "standings">,
  most: number,
  now: number,
): Featured[] {
  const isInPlay = ({ game }: TournamentPairing): boolean =>
    [...leading, ...standings].some((it) => it.game === game);
  const waiting = leading
    .filter(({ game }) => !shown.some(({ pairing }) => pairing.game === game))
    .map((pairing) => ({ pairing }));
  const kept = shown.flatMap(({ pairing, endedAt = now }) => {
    if (isInPlay(pairing)) return { pairing };
    return now - endedAt < LINGER_MS ? { pairing, endedAt } : waiting.splice(0, 1);
  });
  return [...kept, ...waiting].slice(0, most);
}

/** Up to `most` of the leading games. */
export function useFeatured(tournament: TournamentState, most: number): TournamentPairing[] {
  const shown = useRef<readonly Featured[]>([]);
  shown.current = nextFeatured(shown.current, tournament, most, performance.now());
  useNow(shown.current.some(({ endedAt }) => endedAt !== undefined) && 500);
  return shown.current.map(({ pairing }) => pairing);
}
