import { Crosshair, Swords, Users } from "lucide-preact";
import type { VNode } from "preact";
import { matchText } from "#lib/text/match";
import { Button } from "#lib/ui/Button";
import type { Contestant } from "./contestant";
import type { LiveMatch } from "./liveMatch";

interface TargetBarProps {
  readonly live: LiveMatch;
  readonly contestants: readonly Contestant[];
}

/** In a match of more than two: the player's target, who targets them, and how many are left. */
export function TargetBar({ live, contestants }: TargetBarProps): VNode {
  const [targeting, { out }] = [live.targeting.value, live.view.score.value];
  const isOwn = live.seat.value === live.view.mainSeat.value;
  const target = contestants[live.target.value ?? -1]?.name;
  const [attackers, left] = [live.attackers.value.length, out.filter((isOut) => !isOut).length];
  const how =
    typeof targeting === "string" ? targeting : out[targeting.seat] ? "in_turn" : "picked";
  return (
    <div class="target-bar">
      {live.seat.value !== undefined && (
        <Button
          icon={Crosshair}
          title={matchText.changeTarget}
          onClick={() => live.nextTargeting()}
        >
          {matchText.targetings[how]}
          <bdi class="one-line muted">{isOwn && target}</bdi>
        </Button>
      )}
      <span
        role="img"
        aria-label={matchText.targetedBy(attackers)}
        title={matchText.targetedBy(attackers)}
        data-warns={attackers > 0}
      >
        <Swords size={18} /> {attackers}
      </span>
      <span role="img" aria-label={matchText.stillIn(left)} title={matchText.stillIn(left)}>
        <Users size={18} /> {left}
      </span>
    </div>
  );
}
