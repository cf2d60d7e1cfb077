import { CalendarCheck, CalendarDays, Flame, ListChecks } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Lobby, OnlineGame } from "#generated/types/protocol";
import { Missions } from "#lib/achievements/GoalList";
import { isReached } from "#lib/achievements/wording";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { useLive } from "#lib/api/useLive";
import { ambientMotion } from "#lib/browser/attention";
import { Avatar } from "#lib/names/Avatar";
import { isBot, labelOf } from "#lib/names/names";
import { isClosed } from "#lib/site/arcade";
import { modeName, pathOf, titleOf } from "#lib/site/games";
import { lobbyPath } from "#lib/site/paths";
import { achievementText } from "#lib/text/achievements";
import { facts } from "#lib/text/format";
import { list } from "#lib/text/grammar";
import { hubText } from "#lib/text/hub";
import { Dialog } from "#lib/ui/Dialog";
import { useNow } from "#lib/ui/useNow";

const REFRESH_MS = 20_000;
const MOST_AVATARS = 3;

/** Who is here, today's challenges and missions, and the player's streak. */
export function TodayBar({ openGame }: { openGame: OnlineGame | undefined }): VNode {
  const now = useNow(ambientMotion.value && REFRESH_MS);
  const today = useLive(me.value?.id ?? "", now, () => call("GET /today")).value;
  const lobby = useLive("", now, () => call("GET /lobby")).value;
  const [showsMissions, setShowsMissions] = useState(false);
  const { missions = [], streak = 0 } = today?.progress ?? {};
  const done = missions.filter(isReached).length;
  return (
    <>
      {today?.dailies
        .filter(({ game }) => !isClosed(game))
        .map(({ game, mode, is_played }) => {
          const label = facts(
            hubText.dailyOf(titleOf(game), modeName(mode)),
            is_played && hubText.done,
          );
          const Icon = is_played ? CalendarCheck : CalendarDays;
          return (
            <a
              key={game}
              class="daily"
              data-game={game}
              href={`${pathOf(game)}?daily=today`}
              aria-label={label}
              title={label}
            >
              <Icon size={18} aria-hidden="true" />
              <span class="one-line">{modeName(mode)}</span>
            </a>
          );
        })}
      {today && (
        <button
          type="button"
          aria-label={achievementText.missionsDone(done, missions.length)}
          onClick={() => setShowsMissions(true)}
        >
          <ListChecks size={18} aria-hidden="true" />
          <span class="roomy">{achievementText.missions}</span> {done}/{missions.length}
        </button>
      )}
      {streak > 0 && (
        <span
          class="streak"
          role="img"
          aria-label={hubText.streak(streak)}
          title={hubText.streak(streak)}
        >
          <Flame size={18} /> {streak}
        </span>
      )}
      {lobby && openGame && <WhoIsHere lobby={lobby} game={openGame} />}
      {showsMissions && (
        <Dialog title={achievementText.todaysMissions} onClose={() => setShowsMissions(false)}>
          <Missions missions={missions} />
        </Dialog>
      )}
    </>
  );
}

function WhoIsHere({ lobby, game }: { lobby: Lobby; game: OnlineGame }): VNode | null {
  const others = lobby.online.filter((player) => !isBot(player) && player.id !== me.value?.id);
  const count = lobby.online_count - (lobby.online.length - others.length);
  const shown = others.slice(0, MOST_AVATARS);
  if (shown.length === 0) return null;
  return (
    <a
      class="here"
      href={lobbyPath(game)}
      aria-label={hubText.here(count)}
      title={list(shown.map(labelOf))}
    >
      {shown.map(({ id }) => (
        <Avatar key={id} id={id} size={24} />
      ))}
      <span class="roomy">{hubText.here(count)}</span>
      <span class="narrow">{count}</span>
    </a>
  );
}
