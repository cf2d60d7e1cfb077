import type { VNode } from "preact";
import type { Player } from "#generated/types/room";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { ChallengeButton } from "#lib/challenges/ChallengeButton";
import { isBot } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { challengeText } from "#lib/text/challenges";
import { formatPoints } from "#lib/tournaments/wording";
import "./head-to-head.css";

const text = challengeText.headToHead;

/** On someone else's profile: a way to challenge them, and how the visitor has fared against them. */
export function HeadToHead({ player }: { player: Player }): VNode {
  const scores = useLoaded(`${player.id} ${me.value?.id}`, async () =>
    me.value
      ? (await call("GET /players/{id}/head-to-head", { path: { id: player.id } })).scores
      : [],
  ).value;
  return (
    <section class="card stack head-to-head" aria-label={text.heading}>
      <ChallengeButton player={player} tone="primary" />
      {isBot(player) && <p class="muted">{text.isBot}</p>}
      <h2 class="caption">{text.heading}</h2>
      {scores?.length === 0 && <p class="muted">{text.none}</p>}
      {scores?.map(({ game, wins, draws, losses }) => (
        <p key={game} data-game={game}>
          <span>{titleOf(game)}</span>{" "}
          <b>{[wins, losses].map((won) => formatPoints(won + draws / 2)).join(" – ")}</b>{" "}
          <small class="muted">{text.record(wins, draws, losses)}</small>
        </p>
      ))}
    </section>
  );
}
