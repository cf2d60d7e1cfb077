import { useEffect, useState } from "preact/hooks";
import { useNewGoals } from "#lib/achievements/useNewGoals";
import { replaceAddress } from "#lib/address/history";
import { useRedirect } from "#lib/address/useRedirect";
import { gamePath, tournamentPath } from "#lib/site/paths";
import { useChange } from "#lib/ui/useChange";
import { isPlayingOnline, recentMatch } from "./recentMatch";
import type { Room } from "./room";

/** Long enough to see how a tournament's game ended. */
const RESULT_SHOWN_MS = 4_000;

/** A room that is open for as long as the component lives, and is followed to its rematch. */
export function useRoom<Kind extends Room>(open: () => Kind): Kind {
  const [room] = useState(open);
  const redirect = useRedirect();
  const { game, id, status, me, nextGame, tournament } = room.state.value;
  const isSeated = me !== undefined;
  useEffect(() => () => room.close(), [room]);
  // Only an end that is seen here is counted at once. Any other is the next time.
  const [wasOver] = useState(status === "finished");
  useNewGoals(game, me?.outcome && !wasOver ? id : undefined);

  // The server seats those who play the rematch, and anyone else arrives as a spectator. The old
  // address would lead there too, so it is replaced, or Back could never get past it.
  useChange(nextGame, () => nextGame && redirect(gamePath(game, nextGame, "watch"), true));

  useEffect(() => {
    if (status !== "finished") {
      recentMatch.update({ dismissed: id });
      // Without `?watch`, the address invites a friend, and a reload takes a freed seat back.
      if (isSeated) replaceAddress(gamePath(game, id));
    }
    if (!isSeated) return;
    recentMatch.update({ seatedAt: Date.now() });
    isPlayingOnline.value = status === "playing";
    return () => {
      recentMatch.update({ seatedAt: Date.now() });
      isPlayingOnline.value = false;
    };
  }, [isSeated, status]);
  useEffect(() => {
    if (!tournament || !isSeated || status !== "finished" || wasOver) return;
    const timer = setTimeout(() => redirect(tournamentPath(tournament), true), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [status]);

  return room;
}
