import { CalendarCheck, CalendarDays, ListOrdered, Swords } from "lucide-preact";
import type { VNode } from "preact";
import { leaderboardPath, lobbyPath } from "#lib/site/paths";
import { capitalise, plural } from "#lib/text/format";
import { Button, LinkButton } from "#lib/ui/Button";
import type { AnySession } from "./session";
import "./online-links.css";
import { ban, isSignedOut } from "#lib/api/identity";
import { isRanked } from "./seeds";

/** The start panel's ways to other people: matches, the daily challenge and the leaderboards. */
export function OnlineLinks({ session }: { session: AnySession }): VNode {
  const { game, mode, scorer } = session;
  const daily = scorer.supply?.daily;
  const streak = daily && daily.streak > 0 && plural(daily.streak, "day");
  const standing = daily?.rank && `#${daily.rank} today`;
  const about = daily && [capitalise(daily.mode), standing || streak].filter(Boolean).join(" · ");
  const obstacle = ban.value ? "Closed to you" : isSignedOut.value ? "Signed out" : "No connection";
  return (
    <div class="online-links">
      <LinkButton icon={Swords} href={lobbyPath(game)}>
        Versus
      </LinkButton>
      <Button
        icon={daily?.rank ? CalendarCheck : CalendarDays}
        disabled={!daily}
        onClick={() => session.play(true)}
      >
        <span>
          Daily <small>{about ?? obstacle}</small>
        </span>
      </Button>
      <LinkButton
        icon={ListOrdered}
        href={leaderboardPath(game, isRanked(game, mode.value) ? mode.value : "daily")}
      >
        Ranks
      </LinkButton>
    </div>
  );
}
