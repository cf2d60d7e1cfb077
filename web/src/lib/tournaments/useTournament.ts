import { useEffect, useState } from "preact/hooks";
import type { TournamentView } from "#generated/types/protocol";
import { me } from "#lib/api/identity";
import { elapsedSince } from "#lib/site/arcade";
import { socket } from "#lib/socket/socket";
import { tournamentTopic } from "#lib/socket/topics";
import { useNow } from "#lib/ui/useNow";

/** A tournament as the server last showed it. */
export interface Watched {
  readonly tournament: TournamentView;
  /** When that arrived, on the `performance.now()` clock. */
  readonly at: number;
}

/** Keeps a tournament up to date, from `first` on, for as long as it `isWanted`. */
export function useTournament(
  first: TournamentView,
  isWanted = true,
): readonly [Watched, (reply: TournamentView) => void] {
  const [watched, setWatched] = useState(() => ({ tournament: first, at: performance.now() }));
  const accept = (tournament: TournamentView): void =>
    setWatched((known) =>
      tournament.seq < known.tournament.seq ? known : { tournament, at: performance.now() },
    );

  // A visitor who becomes a player is shown other things.
  useEffect(() => {
    if (!isWanted) return;
    const subscription = socket.subscribe(tournamentTopic(first.id), {
      onMessage: (message) => message.type === "tournament" && accept(message.tournament),
    });
    return () => subscription.close();
  }, [isWanted, me.value?.id]);

  return [watched, accept];
}

/** What is left now of a time that the server gave `at`. The caller is drawn again as it runs down. */
export function useCountdown(millis: number | null, at: number): number | undefined {
  const now = useNow(millis !== null && 200);
  return millis === null ? undefined : Math.max(0, millis - elapsedSince(at, now));
}
