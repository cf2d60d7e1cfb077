import type { VNode } from "preact";
import { type Standing, Standings } from "#features/versus/Standings";
import type { VersusMatch } from "#generated/types/protocol";
import type { Score } from "#generated/types/versus";
import { showNewRating } from "#lib/listings/listing";
import { labelOf, mention } from "#lib/names/names";
import { facts } from "#lib/text/format";
import { versusRoomText } from "#lib/text/versusRoom";

const MOST_IN_RUNNING_SCORE = 4;

interface MatchSummaryProps {
  readonly game: VersusMatch;
  readonly score: Score | undefined;
  readonly ownSeat?: number;
}

export function standingsOf(game: VersusMatch): Standing[] {
  return game.players.map((player, seat) => ({
    name: labelOf(player),
    wins: player.wins,
    team: player.team,
    isWinner: game.outcomes[seat] === "win",
    hasLeft: player.left !== null,
    note: showNewRating(player),
  }));
}

/** A finished match's standings and, from the first rematch on, the room's running score. */
export function MatchSummary({ game, score, ownSeat }: MatchSummaryProps): VNode {
  const standings = standingsOf(game);
  const leaders = game.players
    .filter(({ matches_won }) => matches_won > 0 || game.players.length === 2)
    .toSorted((a, b) => b.matches_won - a.matches_won)
    .slice(0, MOST_IN_RUNNING_SCORE);
  return (
    <>
      <Standings {...{ standings, score, ownSeat }} />
      {game.previous_game && leaders.length > 0 && (
        <p class="running-score">
          <span class="caption">{versusRoomText.runningScore}</span>{" "}
          {facts(...leaders.map((player) => `${mention(player)}\u00a0${player.matches_won}`))}
        </p>
      )}
    </>
  );
}
