import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameSummary, History, Profile } from "#generated/types/protocol";
import { call } from "#shared/net/api";
import { useRequest } from "#shared/net/useRequest";
import { Button } from "#shared/ui/Button";
import { Stats } from "#shared/ui/Stats";
import { otherSide } from "../sides";
import { nameOf, showChange, showRating } from "../wording";
import { GameList, type Row } from "./GameList";
import { Hall } from "./Hall";
import "./player.css";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function rowFor(playerId: string, game: GameSummary): Row {
  const side = game.players.first?.id === playerId ? "first" : "second";
  const change = game.players[side]?.rating_change ?? null;
  const words = { [side]: "Won", [otherSide(side)]: "Lost", draw: "Drew" };
  const outcome = game.result ? words[game.result] : "No result";
  return {
    title: `v ${nameOf(game, otherSide(side))}`,
    detail: WHEN.format(game.created_at),
    tag: (
      <span data-outcome={outcome}>
        {outcome} {change !== null && showChange(change)}
      </span>
    ),
  };
}

export function PlayerPage({ id }: { id: string }): VNode {
  return <Player key={id} id={id} />;
}

/** A player's rating and finished games. */
function Player({ id }: { id: string }): VNode {
  const [profile, setProfile] = useState<Profile>();
  const [history, setHistory] = useState<History>();
  const { busy, problem, run } = useRequest();

  async function loadMore(): Promise<void> {
    const path = `players/${encodeURIComponent(id)}`;
    setProfile(await call("GET", path));
    const query = history?.next ? `?before=${history.next}` : "";
    const { games, next } = await call<History>("GET", `${path}/games${query}`);
    setHistory({ games: [...(history?.games ?? []), ...games], next });
  }
  useEffect(() => void run(loadMore), []);

  return (
    <Hall title={profile?.name ?? "Player"} narrow back={{ label: "Lobby", href: "/four" }}>
      {profile && (
        <>
          <Stats
            class="card standing"
            figures={[
              ["Rating", showRating(profile.four_rating)],
              ["Give or take", Math.round(2 * profile.four_rating.deviation)],
              ["Rated games", profile.four_rating.games],
            ]}
          />
          <GameList
            heading="History"
            games={history?.games}
            empty="No finished games yet. Quick play games count towards the rating."
            row={(game) => rowFor(profile.id, game)}
          />
        </>
      )}
      {problem && (
        <p class="card error" role="alert">
          {problem}
        </p>
      )}
      {(problem || history?.next) && (
        <Button disabled={busy} onClick={() => run(loadMore)}>
          {problem ? "Try again" : "Older games"}
        </Button>
      )}
    </Hall>
  );
}
