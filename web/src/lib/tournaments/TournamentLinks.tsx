import type { VNode } from "preact";
import type { TournamentRecord } from "#generated/types/protocol";
import { mention } from "#lib/names/names";
import { tournamentPath } from "#lib/site/paths";
import { facts, formatWhen } from "#lib/text/format";
import { termsText } from "#lib/text/tournamentTerms";
import { termsOf } from "./wording";
import "#lib/ui/link-list.css";

interface TournamentLinksProps {
  readonly tournaments: readonly TournamentRecord[];
  /** What each row says at its end. */
  readonly tag: (tournament: TournamentRecord) => string;
}

export function TournamentLinks({ tournaments, tag }: TournamentLinksProps): VNode {
  return (
    <ul class="link-list">
      {tournaments.map((it) => (
        <li key={it.id} data-game={it.game}>
          <a href={tournamentPath(it.id)}>
            <bdi class="one-line" translate={false}>
              {it.name}
            </bdi>
            <small class="muted">
              {facts(
                termsOf(it),
                termsText.players(it.player_count),
                it.status === "finished" && formatWhen(it.created_at),
                it.winner && termsText.wonBy(mention(it.winner)),
              )}
            </small>
            <b>{tag(it)}</b>
          </a>
        </li>
      ))}
    </ul>
  );
}
