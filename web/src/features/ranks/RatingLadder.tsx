import type { VNode } from "preact";
import type { Ladder, LadderRow, OnlineGame } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { ChallengeButton } from "#lib/challenges/ChallengeButton";
import { showRating } from "#lib/listings/listing";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { profilePath } from "#lib/site/paths";
import { useLiveList } from "#lib/socket/useLiveList";
import { facts } from "#lib/text/format";
import { ranksText } from "#lib/text/ranks";
import { Pending } from "#lib/ui/Pending";
import { useSlide } from "#lib/ui/useSlide";

interface LadderProps {
  readonly game: OnlineGame;
  readonly bots: boolean;
}

/** A game's people, or its bots, in order of rating. */
export function RatingLadder({ game, bots }: LadderProps): VNode {
  const loaded = useLiveList("ladders", `${game} ${bots}`, () =>
    call("GET /ladders/{game}", { path: { game }, query: { bots } }),
  );
  return loaded.value ? (
    <Rows key={`${game} ${bots}`} {...{ game, bots }} {...loaded.value} />
  ) : (
    <Pending loaded={loaded} />
  );
}

function Rows({ rows, own, players, game, bots }: Ladder & LadderProps): VNode {
  const list = useSlide<HTMLOListElement>();
  if (rows.length === 0)
    return <p class="muted">{bots ? ranksText.emptyBotLadder : ranksText.emptyLadder}</p>;
  const isOwn = ({ player }: LadderRow): boolean => player.id === own?.player.id;
  const heading = ranksText.players(players);
  return (
    <>
      <h2 class="caption">{own || bots ? heading : ranksText.unrated(heading)}</h2>
      <ol class="leaderboard" ref={list}>
        {(own && !rows.some(isOwn) ? [...rows, own] : rows).map((row) => (
          <li key={row.player.id} aria-current={isOwn(row)} data-rank={row.rank}>
            <a href={profilePath(row.player.id)}>
              <span class="rank">{row.rank}</span>
              <Name label={labelOf(row.player)} />{" "}
              <small class="muted one-line">
                {facts(isOwn(row) && ranksText.you, ranksText.ratedGames(row.rating.games))}
              </small>{" "}
              <b>{showRating(row.rating)}</b>
            </a>
            <ChallengeButton player={row.player} game={game} />
          </li>
        ))}
      </ol>
    </>
  );
}
