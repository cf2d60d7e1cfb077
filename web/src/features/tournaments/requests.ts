// What entrants and organisers ask of a tournament. Each gives the tournament as it then is.

import type { TournamentAction, TournamentView } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { identify } from "#lib/api/identity";
import { tournamentText } from "#lib/text/tournaments";

export async function enter(id: string, team?: number): Promise<TournamentView> {
  await identify();
  const wording = { already_started: tournamentText.tooLate, removed: tournamentText.wasRemoved };
  return call("POST /tournaments/{id}/join", { path: { id }, body: { team }, wording });
}

export function withdraw(id: string): Promise<TournamentView> {
  return call("POST /tournaments/{id}/withdraw", { path: { id } });
}

export function organise(id: string, body: TournamentAction): Promise<TournamentView> {
  return call("POST /tournaments/{id}/actions", { path: { id }, body });
}
