import { CalendarDays, Flame, type LucideIcon, Medal, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import type { Profile, Progress } from "#generated/types/protocol";
import { isReached } from "#lib/achievements/wording";
import { Avatar } from "#lib/names/Avatar";
import { modeName } from "#lib/site/games";
import { achievementText as text } from "#lib/text/achievements";
import { formatMeasure, formatOrdinal } from "#lib/text/format";
import { hubText } from "#lib/text/hub";
import "./highlights.css";

const MOST_BESTS = 2;

type Highlight = readonly [icon: LucideIcon, words: string];

function highlightsOf(profile: Profile, progress: Progress | undefined): Highlight[] {
  const bests = profile.solo.flatMap(({ bests }) => bests).toSorted((a, b) => a.rank - b.rank);
  const highlights = bests
    .slice(0, MOST_BESTS)
    .flatMap(({ rank, run: { mode, result } }): Highlight[] =>
      result
        ? [[Trophy, text.best(formatOrdinal(rank), modeName(mode), formatMeasure(result))]]
        : [],
    );
  const { achievements = [], streak = 0, days_played = 0 } = progress ?? {};
  const earned = achievements.filter(isReached).length;
  if (earned > 0) highlights.push([Medal, text.earnedOf(earned, achievements.length)]);
  if (streak > 1) highlights.push([Flame, hubText.streak(streak)]);
  else if (days_played > 0) highlights.push([CalendarDays, text.daysPlayed(days_played)]);
  return highlights;
}

/** The head of a profile: what its player can be proudest of. */
export function Highlights({
  profile,
  progress,
}: {
  profile: Profile;
  progress?: Progress;
}): VNode {
  const highlights = highlightsOf(profile, progress);
  return (
    <section class="card highlights" aria-label={text.highlights}>
      <Avatar id={profile.id} size={88} />
      <ul>
        {highlights.length === 0 && <li class="muted">{text.newHere}</li>}
        {highlights.map(([Icon, words]) => (
          <li key={words}>
            <Icon size={18} aria-hidden="true" /> {words}
          </li>
        ))}
      </ul>
    </section>
  );
}
