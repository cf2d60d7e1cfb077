import { Dumbbell } from "lucide-preact";
import type { VNode } from "preact";
import type { Habit, Reason } from "#generated/types/coach";
import { drillsPath } from "#lib/site/paths";
import { reviewText as text } from "#lib/text/coach";
import { formatPercent } from "#lib/text/format";
import "#lib/ui/button.css";
import { isSlip, type Review } from "./review";

/** The drill that works on a habit, where there is one. */
const DRILLS: Readonly<Partial<Record<Reason, string>>> = {
  finesse: "finesse",
  missed_spin: "spins",
  missed_setup: "spins",
  missed_perfect_clear: "clears",
  buried_hole: "downstack",
  missed_clear: "downstack",
  too_high: "downstack",
};

/** The end of a review: the habits that cost most. */
export function Habits({ review }: { review: Review }): VNode {
  const [habits, graded] = [review.summary.value?.habits, review.graded.value];
  const sound = graded.filter((turn) => !isSlip(turn)).length / Math.max(1, graded.length);
  return (
    <>
      <header>
        <h1>{habits ? text.summary : text.thinking}</h1>
        {habits && graded.length > 0 && (
          <span class="muted">{text.soundShare(formatPercent(sound))}</span>
        )}
      </header>
      {habits?.length === 0 && <p>{graded.length > 0 ? text.noHabits : text.noPieces}</p>}
      <ol class="habits" aria-label={text.habitsLabel}>
        {habits?.map((habit) => (
          <HabitRow key={habit.reason} habit={habit} onShow={(index) => review.show(index)} />
        ))}
      </ol>
      <p class="muted">{text.aims[review.moments.aim()]}</p>
    </>
  );
}

function HabitRow({ habit, onShow }: { habit: Habit; onShow: (index: number) => void }): VNode {
  const [[name, advice], drill] = [text.habits[habit.reason], DRILLS[habit.reason]];
  return (
    <li>
      <button type="button" title={text.showWorst} onClick={() => onShow(habit.placements[0] ?? 0)}>
        <b>{name}</b> <span class="times">{text.times(habit.placements.length)}</span>
        <small class="muted">{advice}</small>
      </button>
      {drill && (
        <a
          class="button quiet square"
          href={drillsPath({ drill })}
          title={text.drill(name)}
          aria-label={text.drill(name)}
        >
          <Dumbbell size={20} aria-hidden="true" />
        </a>
      )}
    </li>
  );
}
