import { CalendarCheck, CalendarDays, ListOrdered, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { modeName } from "#lib/site/games";
import { leaderboardPath, lobbyPath } from "#lib/site/paths";
import { commonText } from "#lib/text/common";
import { facts } from "#lib/text/format";
import { soloText } from "#lib/text/solo";
import { Button, LinkButton } from "#lib/ui/Button";
import type { AnySession } from "./session";
import "./online-links.css";
import { ban, isSignedOut } from "#lib/api/identity";
import { isRanked } from "./seeds";

/** The start panel's links to online play: matches, the daily challenge and the leaderboards. */
export function OnlineLinks({ session }: { session: AnySession }): VNode {
  const { game, mode, scorer } = session;
  const daily = scorer.seeds?.daily;
  const streak = daily && daily.streak > 0 && soloText.streak(daily.streak);
  const about =
    daily && facts(modeName(daily.mode), daily.rank ? soloText.rankIn.today(daily.rank) : streak);
  const obstacle = ban.value ? "banned" : isSignedOut.value ? "signedOut" : "offline";
  return (
    <div class="online-links">
      <LinkButton icon={Swords} href={lobbyPath(game)}>
        {soloText.versus}
      </LinkButton>
      <Button
        icon={daily?.rank ? CalendarCheck : CalendarDays}
        disabled={!daily}
        onClick={() => session.play(true)}
      >
        <span>
          {commonText.modes.daily} <small>{about ?? soloText.dailyUnavailable[obstacle]}</small>
        </span>
      </Button>
      <LinkButton
        icon={ListOrdered}
        href={leaderboardPath(game, isRanked(game, mode.value) ? mode.value : "daily")}
      >
        {soloText.ranks}
      </LinkButton>
    </div>
  );
}
