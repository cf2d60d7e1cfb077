import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameSummary, History, Profile } from "#generated/types/protocol";
import { formatWhen } from "#shared/format";
import { call } from "#shared/net/api";
import { useRequest } from "#shared/net/useRequest";
import { Button } from "#shared/ui/Button";
import { ProgressChart } from "#shared/ui/ProgressChart";
import { Stats } from "#shared/ui/Stats";
import { otherSide, sideOf } from "../sides";
import { nameOf, showChange, showRating } from "../wording";
import { GameList, type Row } from "./GameList";
import "./four-record.css";

function rowFor(playerId: string, game: GameSummary): Row {
  const side = game.players.first?.id === playerId ? "first" : "second";
  const change = game.players[side]?.rating_change ?? null;
  const words = { [side]: "Won", [otherSide(side)]: "Lost", draw: "Drew" };
  const outcome = game.result ? words[game.result] : "No result";
  return {
    title: `v ${nameOf(game, otherSide(side))}`,
    detail: formatWhen(game.created_at),
    tag: (
      <span data-outcome={outcome}>
        {outcome} {change !== null && showChange(change)}
      </span>
    ),
  };
}

/** The ratings that some games, newest first, began and ended with. */
function ratingsOver(playerId: string, games: readonly GameSummary[]): number[] {
  const seats = games.map((game) => game.players[sideOf(game, playerId) ?? "first"]).reverse();
  const steps = seats.flatMap((seat) =>
    seat?.rating != null && seat.rating_change !== null ? [[seat.rating, seat.rating_change]] : [],
  );
  return [
    ...(steps[0]?.slice(0, 1) ?? []),
    ...steps.map(([from = 0, change = 0]) => from + change),
  ];
}

/** A player's rating and finished games. */
export function FourRecord({ profile }: { profile: Profile }): VNode {
  const [history, setHistory] = useState<History>();
  const { busy, problem, run } = useRequest();
  const ratings = ratingsOver(profile.id, history?.games ?? []);

  async function loadMore(): Promise<void> {
    const query = history?.next ? `?before=${history.next}` : "";
    const { games, next } = await call<History>("GET", `players/${profile.id}/games${query}`);
    setHistory({ games: [...(history?.games ?? []), ...games], next });
  }
  useEffect(() => void run(loadMore), []);

  return (
    <div class="stack four-record" data-game="four">
      <section class="card stack" aria-label="Four in a Row">
        <h2 class="caption">Four in a Row</h2>
        <Stats
          class="standing"
          figures={[
            ["Rating", showRating(profile.four_rating)],
            ["Give or take", Math.round(2 * profile.four_rating.deviation)],
            ["Rated games", profile.four_rating.games],
          ]}
        />
        {ratings.length > 0 && <ProgressChart label="Rating" values={ratings} show={String} />}
      </section>
      <GameList
        heading="History"
        games={history?.games}
        empty="No finished games yet. Quick play games count towards the rating."
        row={(game) => rowFor(profile.id, game)}
      >
        {problem && (
          <p class="error" role="alert">
            {problem}
          </p>
        )}
        {(problem || history?.next) && (
          <Button disabled={busy} onClick={() => run(loadMore)}>
            {problem ? "Try again" : "Older games"}
          </Button>
        )}
      </GameList>
    </div>
  );
}
