import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { call } from "#lib/api/api";
import { tournamentPath } from "#lib/site/paths";
import { useLiveList } from "#lib/socket/useLiveList";
import { termsText } from "#lib/text/tournamentTerms";
import { isOpenToEnter } from "./stage";
import "./hub-banner.css";

/** Leads from the hub to the newest tournament that can be entered. */
export function HubBanner(): VNode | null {
  const listed = useLiveList("tournaments", "", () => call("GET /tournaments")).value;
  const newest = listed?.tournaments.find(isOpenToEnter);
  if (!newest) return null;
  return (
    <a class="hub-banner" data-game={newest.game} href={tournamentPath(newest.id)}>
      <span>
        <Trophy size={16} aria-hidden="true" />
        <bdi class="one-line" translate={false}>
          {newest.name}
        </bdi>{" "}
        <b>{termsText.enter}</b>
      </span>
    </a>
  );
}
