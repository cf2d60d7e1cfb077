import type { Goal } from "#generated/types/protocol";
import { achievementText } from "#lib/text/achievements";

const ACHIEVEMENTS = new Map(Object.entries(achievementText.list));
const MISSIONS = new Map<string, (goal: number) => string>(
  Object.entries(achievementText.missionList),
);

export function isReached({ progress, goal }: Goal): boolean {
  return progress >= goal;
}

/** Its name, and how to earn it. One that is newer than this page goes by its id. */
export function wordsOfAchievement({ id }: Goal): readonly [name: string, about: string] {
  return ACHIEVEMENTS.get(id) ?? [id, ""];
}

export function wordsOfMission({ id, goal }: Goal): string {
  return MISSIONS.get(id)?.(goal) ?? id;
}
