import type { VNode } from "preact";
import { ONLINE_GAMES } from "#generated/types/constants";
import type { Profile, Progress } from "#generated/types/protocol";
import { countGames } from "#lib/achievements/announce";
import { Missions } from "#lib/achievements/GoalList";
import { call } from "#lib/api/api";
import { checkSession, identify, me } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { NameButton } from "#lib/names/NameButton";
import { labelOf } from "#lib/names/names";
import { canReport, ReportButton } from "#lib/names/Report";
import { ROOT, sitePath } from "#lib/site/site";
import { achievementText } from "#lib/text/achievements";
import { commonText } from "#lib/text/common";
import { playersText } from "#lib/text/players";
import { problemText } from "#lib/text/problems";
import { toLastPage } from "#lib/ui/BackButton";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { PageLayout } from "#lib/ui/PageLayout";
import { Pending } from "#lib/ui/Pending";
import { Account } from "./Account";
import { Achievements } from "./Achievements";
import { GameRecord } from "./GameRecord";
import { HeadToHead } from "./HeadToHead";
import { Highlights } from "./Highlights";
import { LooksPicker } from "./LooksPicker";
import { RecentRuns, SoloBests } from "./SoloRecord";
import { TournamentResults } from "./TournamentResults";

/** The id that stands for whoever is at this browser. */
const OWN = "me";

async function loadProfile(id: string): Promise<[Profile, Progress]> {
  // A new visitor is given a guest account only if they open their own profile.
  const own = await (id === OWN ? identify() : checkSession());
  const request = {
    path: { id: id === OWN && own ? own.id : id },
    wording: { not_found: problemText.noSuchPlayer },
  };
  const profile = await call("GET /players/{id}", request);
  const read = (): Promise<Progress> => call("GET /players/{id}/progress", request);
  return [profile, await (profile.id === own?.id ? countGames().catch(read) : read())];
}

export function ProfilePage({ id }: { id: string }): VNode {
  const loaded = useLoaded(id, () => loadProfile(id));
  const [profile, progress] = loaded.value ?? [];
  if (loaded.problem !== undefined && !loaded.retry) {
    return (
      <MessagePage title={playersText.noProfile} text={loaded.problem}>
        <LinkButton tone="primary" href={sitePath("leaderboards")}>
          {playersText.seeLeaderboards}
        </LinkButton>
        <LinkButton href={ROOT}>{commonText.seeAllGames}</LinkButton>
      </MessagePage>
    );
  }
  const isOwn = profile !== undefined && profile.id === me.value?.id;
  const player = isOwn ? me.value : profile;
  return (
    <PageLayout
      title={player ? labelOf(player) : playersText.player}
      narrow
      back={toLastPage()}
      tools={
        isOwn ? (
          <NameButton label={playersText.rename} />
        ) : (
          canReport.value && profile && <ReportButton player={profile} />
        )
      }
    >
      {profile ? (
        <>
          <Highlights profile={profile} progress={progress} />
          {!isOwn && <HeadToHead player={profile} />}
          {isOwn && progress && (
            <section class="card stack" aria-label={achievementText.missions}>
              <h2 class="caption">{achievementText.todaysMissions}</h2>
              <Missions missions={progress.missions} />
            </section>
          )}
          {progress && <Achievements goals={progress.achievements} isOwn={isOwn} />}
          <TournamentResults playerId={profile.id} />
          {profile.solo.map((record) => (
            <SoloBests key={record.game} playerId={profile.id} record={record} />
          ))}
          <RecentRuns playerId={profile.id} />
          {ONLINE_GAMES.map((game) => (
            <GameRecord key={game} game={game} profile={profile} />
          ))}
          {isOwn && progress && <LooksPicker goals={progress.achievements} />}
          {isOwn && <Account />}
        </>
      ) : (
        <div class="card stack">
          <Pending loaded={loaded} />
        </div>
      )}
    </PageLayout>
  );
}
