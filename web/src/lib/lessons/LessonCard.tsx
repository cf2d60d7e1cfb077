import type { ComponentChildren, VNode } from "preact";
import { usesTouch } from "#lib/browser/attention";
import { type Action, keyBindings } from "#lib/input/bindings";
import { connectedPads } from "#lib/input/gamepad";
import { KeyCap } from "#lib/input/KeyCap";
import { padBindings } from "#lib/input/pad-bindings";
import { controlName } from "#lib/input/pad-reader";
import { lessonText as text } from "#lib/text/lessons";
import { Button } from "#lib/ui/Button";
import type { Lesson, LessonStep } from "./lesson";
import "./lesson-card.css";

const ACTIONS = {
  move: ["left", "right"],
  rotate: ["clockwise"],
  drop: ["hard_drop"],
  hold: ["hold"],
} as const satisfies Record<string, readonly Action[]>;

interface LessonCardProps {
  readonly lesson: Lesson;
  readonly goal: string;
  /** Whether a mouse steers this game's pieces. */
  readonly hasMouse?: boolean;
}

/** For the device in the player's hand. */
function wordsFor(step: Exclude<LessonStep, "goal">, hasMouse: boolean): ComponentChildren {
  const [pad] = connectedPads.value;
  if (step === "column") return usesTouch.value ? text.touch.column : text.mouse.column;
  if (usesTouch.value && !pad) return text.touch[step];
  const keys = ACTIONS[step].map((action) => {
    const [code] = (pad ? padBindings(pad) : keyBindings).codesOf(action);
    return (
      code &&
      (pad ? <kbd key={code}>{controlName(code, pad)}</kbd> : <KeyCap key={code} code={code} />)
    );
  });
  return hasMouse && !pad && step !== "hold" ? text.mouse[step](keys) : text.keys[step](keys);
}

/** The step that a lesson has reached, over the board. Only its button takes a tap. */
export function LessonCard({ lesson, goal, hasMouse = false }: LessonCardProps): VNode | null {
  const { step, steps } = lesson;
  if (!step) return null;
  const place = steps.indexOf(step);
  return (
    <aside class="lesson-card" aria-label={text.lesson}>
      <div aria-live="polite">
        <p key={step}>{step === "goal" ? goal : wordsFor(step, hasMouse)}</p>
      </div>
      <span role="img" aria-label={text.step(place + 1, steps.length)}>
        {steps.map((name, index) => (
          <i key={name} data-reached={index <= place} />
        ))}
      </span>
      <Button tone="quiet" onClick={() => lesson.skip()}>
        {text.skip}
      </Button>
    </aside>
  );
}
