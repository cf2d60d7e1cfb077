import { Check } from "lucide-preact";
import type { VNode } from "preact";
import type { Goal } from "#generated/types/protocol";
import { achievementText as text } from "#lib/text/achievements";
import "./goal-list.css";
import { isReached, wordsOfMission } from "./wording";

interface GoalRowProps {
  readonly goal: Goal;
  readonly name: string;
  readonly about?: string;
}

export function GoalRow({ goal, name, about }: GoalRowProps): VNode {
  const isDone = isReached(goal);
  const label = isDone ? text.earned : text.progress(goal.progress, goal.goal);
  return (
    <li data-done={isDone}>
      <span
        class="goal-ring"
        role="img"
        aria-label={label}
        style={{ "--done": String(goal.progress / goal.goal) }}
      >
        {isDone && <Check size={18} />}
      </span>
      <span>
        <b>{name}</b> {about && <small class="muted">{about}</small>}
      </span>
      {!isDone && goal.goal > 1 && (
        <small class="muted" aria-hidden="true">
          {label}
        </small>
      )}
    </li>
  );
}

export function Missions({ missions }: { missions: readonly Goal[] }): VNode {
  return (
    <>
      <ul class="goal-list" aria-label={text.todaysMissions}>
        {missions.map((mission) => (
          <GoalRow key={mission.id} goal={mission} name={wordsOfMission(mission)} />
        ))}
      </ul>
      <p class="muted">{text.whatCounts}</p>
    </>
  );
}
