import type { VNode } from "preact";
import type { Lobby, OnlineGame } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { call } from "#lib/api/api";
import { useLive } from "#lib/api/useLive";
import { ChallengeButton } from "#lib/challenges/ChallengeButton";
import { Avatar } from "#lib/names/Avatar";
import { Name } from "#lib/names/Name";
import { isBot, labelOf } from "#lib/names/names";
import { profilePath } from "#lib/site/paths";
import { lobbyText } from "#lib/text/lobby";
import { useNow } from "#lib/ui/useNow";

/** Someone who is on another page is not in the lobby's news, so their coming and going is polled. */
const REFRESH_MS = 10_000;

/** Who is here, each with a way to challenge them. */
export function OnlinePlayers({ lobby, game }: { lobby: Lobby; game: OnlineGame }): VNode {
  const { online, online_count } = lobby;
  const [people, botCount] = [online.filter((it) => !isBot(it)), online.filter(isBot).length];
  const opponents = useLive(`${game} ${botCount}`, useNow(REFRESH_MS), () =>
    call("GET /session/opponents", { query: { game } }),
  ).value;
  const group = (heading: string, players: readonly Player[] = []): VNode | false =>
    players.length > 0 && (
      <section aria-label={heading}>
        <h3 class="caption">{heading}</h3>
        <Players players={players} game={game} />
      </section>
    );

  return (
    <section class="card stack" aria-label={lobbyText.online}>
      <h2 class="caption">{lobbyText.onlineCount(online_count - botCount)}</h2>
      <Players players={people} game={game} />
      {online_count > online.length && (
        <p class="muted">{lobbyText.andMore(online_count - online.length)}</p>
      )}
      {group(lobbyText.recentOpponents, opponents?.recent)}
      {group(lobbyText.bots, opponents?.bots)}
    </section>
  );
}

function Players({ players, game }: { players: readonly Player[]; game: OnlineGame }): VNode {
  return (
    <ul class="online">
      {players.map((player) => (
        <li key={player.id}>
          <a class="button quiet" href={profilePath(player.id)}>
            <Avatar id={player.id} size={24} />
            <Name label={labelOf(player)} />
          </a>
          <ChallengeButton player={player} game={game} />
        </li>
      ))}
    </ul>
  );
}
