import type { Progress } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { achievementText as text } from "#lib/text/achievements";
import { facts } from "#lib/text/format";
import { showToast } from "#lib/ui/Toast";
import { wordsOfAchievement, wordsOfMission } from "./wording";

const MOST_NAMED = 2;

/** Has the server count the player's latest games, and says what they have earned, if anything. */
export async function countGames(onNews?: () => void): Promise<Progress> {
  const progress = await call("POST /session/progress");
  const achievements = progress.achievements.filter((it) => it.is_new);
  const news = [
    ...achievements.map((it) => text.justEarned(wordsOfAchievement(it)[0])),
    ...progress.missions.filter((it) => it.is_new).map((it) => text.justDone(wordsOfMission(it))),
  ];
  if (news.length > 0) {
    const more = news.length > MOST_NAMED && `+${news.length - MOST_NAMED}`;
    showToast(facts(...news.slice(0, MOST_NAMED), more));
    onNews?.();
  }
  return progress;
}
