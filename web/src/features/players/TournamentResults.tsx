import type { VNode } from "preact";
import type { TournamentRecord } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { commonText } from "#lib/text/common";
import { termsText } from "#lib/text/tournamentTerms";
import { OlderTournaments } from "#lib/tournaments/OlderTournaments";
import { TournamentLinks } from "#lib/tournaments/TournamentLinks";

const placeOf = ({ rank, player_count }: TournamentRecord): string =>
  termsText.place(rank ?? 0, player_count);

/** Where a player has finished. It is hidden until they have. */
export function TournamentResults({ playerId }: { playerId: string }): VNode | null {
  const load = (before?: string) =>
    call("GET /players/{id}/tournaments", { path: { id: playerId }, query: { before } });
  const { tournaments = [], next } = useLoaded(playerId, load).value ?? {};
  if (tournaments.length === 0) return null;
  return (
    <section class="card stack" aria-label={commonText.tournaments}>
      <h2 class="caption">{commonText.tournaments}</h2>
      <TournamentLinks tournaments={tournaments} tag={placeOf} />
      {next && <OlderTournaments before={next} load={load} tag={placeOf} />}
    </section>
  );
}
