import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Goal } from "#generated/types/protocol";
import { GoalRow } from "#lib/achievements/GoalList";
import { isReached, wordsOfAchievement } from "#lib/achievements/wording";
import { achievementText as text } from "#lib/text/achievements";
import { facts } from "#lib/text/format";
import { Button } from "#lib/ui/Button";

const FIRST_SHOWN = 4;
const LOOK_NAMES = new Map(Object.entries(text.lookNames));

/** Its player is shown the nearest to be earned first, and anyone else only those that are. */
export function Achievements({
  goals,
  isOwn,
}: {
  goals: readonly Goal[];
  isOwn: boolean;
}): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  const share = ({ progress, goal }: Goal): number => progress / goal;
  const earned = goals.filter(isReached);
  const ahead = isOwn
    ? goals.filter((it) => !isReached(it)).toSorted((a, b) => share(b) - share(a))
    : [];
  const all = [...earned, ...ahead];
  const half = FIRST_SHOWN / 2;
  const few = [...earned.slice(ahead.length >= half ? -half : -FIRST_SHOWN), ...ahead].slice(
    0,
    FIRST_SHOWN,
  );
  if (all.length === 0) return null;
  return (
    <section class="card stack" aria-label={text.achievements}>
      <h2 class="caption">{text.earnedOf(earned.length, goals.length)}</h2>
      <ul class="goal-list">
        {(showsAll ? all : few).map((goal) => {
          const [[name, about], look] = [
            wordsOfAchievement(goal),
            LOOK_NAMES.get(goal.unlocks ?? ""),
          ];
          return (
            <GoalRow
              key={goal.id}
              goal={goal}
              name={facts(name, look && text.unlocks(look))}
              about={about}
            />
          );
        })}
      </ul>
      {all.length > few.length && (
        <Button onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? text.showFewer : text.showAll}
        </Button>
      )}
    </section>
  );
}
