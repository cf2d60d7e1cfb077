// The small signs beside a player's name or over their board.

import { Circle, Crosshair, Diamond, Skull, Square, Swords, Triangle } from "lucide-preact";
import type { VNode } from "preact";
import { matchText } from "#lib/text/match";
import { rulesText } from "#lib/text/matchRules";
import "./marks.css";

const TEAM_SHAPES = [Circle, Triangle, Square, Diamond];

export function TeamMark({ team }: { team: number | null | undefined }): VNode | null {
  if (team == null) return null;
  const Shape = TEAM_SHAPES[team] ?? Circle;
  return (
    <Shape class="team-mark" data-team={team} role="img" aria-label={rulesText.teamNames[team]} />
  );
}

export function KnockOuts({ count }: { count: number }): VNode | null {
  if (count === 0) return null;
  return (
    <span key={count} class="knock-outs" role="img" aria-label={matchText.knockOuts(count)}>
      <Skull />
      {count}
    </span>
  );
}

/** How a seat stands to the main one. */
export interface Aim {
  readonly isTarget?: boolean;
  readonly isAttacker?: boolean;
}

export function AimMarks({ isTarget, isAttacker }: Aim): VNode {
  return (
    <span class="aim-marks">
      {isTarget && <Crosshair class="target" role="img" aria-label={matchText.target} />}
      {isAttacker && <Swords class="attacker" role="img" aria-label={matchText.attacker} />}
    </span>
  );
}
