// Where a tournament has got to.

import type {
  PermittedAction,
  TournamentEntry,
  TournamentState,
  TournamentSummary,
  TournamentView,
} from "#generated/types/protocol";
import { contestPath, gamePath } from "#lib/site/paths";

/** Whether someone who comes now could still enter. */
export function isOpenToEnter({ status, format }: TournamentSummary): boolean {
  return (
    status === "waiting" ||
    (status === "playing" && format !== "knockout" && format !== "round_robin")
  );
}

export function permits({ viewer }: TournamentView, action: PermittedAction): boolean {
  return viewer.actions.includes(action);
}

/** Whether anyone has a result to put on a podium. */
export function hasResults({ status, standings }: TournamentState): boolean {
  return status === "finished" && standings.some(({ points }) => points > 0);
}

/** Where an entrant is wanted now, if anywhere. */
export function placeToPlay({
  id,
  game,
  next,
}: Pick<TournamentEntry, "id" | "game" | "next">): string | undefined {
  if (next.step === "play") return gamePath(game, next.game);
  return next.step === "try" ? contestPath(id) : undefined;
}
