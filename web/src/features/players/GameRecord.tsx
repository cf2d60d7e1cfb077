import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineGame, Profile } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { ChallengeButton } from "#lib/challenges/ChallengeButton";
import { GameList, type Row } from "#lib/listings/GameList";
import {
  type Listing,
  listingOf,
  namesOf,
  opponentOf,
  seatOf,
  showChange,
  showRating,
} from "#lib/listings/listing";
import { isFalling, titleOf } from "#lib/site/games";
import { gamePath, matchReplayPath } from "#lib/site/paths";
import { commonText } from "#lib/text/common";
import { formatWhen } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { playersText } from "#lib/text/players";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { Stats } from "#lib/ui/Stats";
import { ProgressChart } from "./ProgressChart";
import "./game-record.css";

function rowFor(playerId: string, game: Listing): Row {
  const { outcome = "none", rating_change: change } = seatOf(game, playerId) ?? {};
  const rival = playerId === me.value?.id ? opponentOf(game, playerId) : undefined;
  return {
    action: rival && <ChallengeButton player={rival} game={game.game} />,
    title: listingText.against(namesOf(game.players.filter(({ id }) => id !== playerId))),
    detail: formatWhen(game.created_at),
    href: game.has_replay ? matchReplayPath(game.id) : gamePath(game.game, game.id, "result"),
    tag: (
      <span data-outcome={outcome}>
        {playersText.outcomes[outcome]} {change != null && showChange(change)}
      </span>
    ),
  };
}

/** The ratings that some games, newest first, began and ended with. */
function ratingsOver(playerId: string, games: readonly Listing[]): number[] {
  const seats = games.map((game) => seatOf(game, playerId)).reverse();
  const steps = seats.flatMap((seat) =>
    seat?.rating != null && seat.rating_change !== null ? [[seat.rating, seat.rating_change]] : [],
  );
  return [
    ...(steps[0]?.slice(0, 1) ?? []),
    ...steps.map(([from = 0, change = 0]) => from + change),
  ];
}

/** A player's rating and finished games. For a falling game, it is hidden until there is one. */
export function GameRecord({
  game,
  profile,
}: {
  game: OnlineGame;
  profile: Profile;
}): VNode | null {
  const [history, setHistory] = useState<{ games: Listing[]; next: string | null }>();
  const { busy, problem, run } = useRequest();
  const [rating, ratings] = [
    profile[`${game}_rating`],
    ratingsOver(profile.id, history?.games ?? []),
  ];

  async function loadMore(): Promise<void> {
    const { games, matches, next } = await call("GET /players/{id}/games", {
      path: { id: profile.id },
      query: { game, before: history?.next ?? undefined },
    });
    setHistory({
      games: [...(history?.games ?? []), ...[...games, ...matches].map(listingOf)],
      next,
    });
  }
  useEffect(() => void run(loadMore), []);

  if (isFalling(game) && !history?.games.length && !problem) return null;
  const title = isFalling(game) ? playersText.versus(titleOf(game)) : titleOf(game);
  return (
    <div class="stack game-record" data-game={game}>
      <section class="card stack" aria-label={title}>
        <h2 class="caption">{title}</h2>
        <Stats
          class="standing"
          figures={[
            [playersText.rating, showRating(rating)],
            [playersText.ratedGames, rating.games],
          ]}
        />
        {ratings.length > 0 && (
          <ProgressChart label={playersText.rating} values={ratings} show={String} />
        )}
      </section>
      <GameList
        heading={isFalling(game) ? playersText.matches(titleOf(game)) : playersText.history}
        games={history?.games}
        empty={playersText.noGames}
        row={(game) => rowFor(profile.id, game)}
      >
        <Problem text={problem} />
        {(problem || history?.next) && (
          <Button disabled={busy} onClick={() => run(loadMore)}>
            {problem ? commonText.tryAgain : playersText.olderGames}
          </Button>
        )}
      </GameList>
    </div>
  );
}
