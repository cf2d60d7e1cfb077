import type { VNode } from "preact";
import type { Action, Bindings } from "#lib/input/bindings";
import { controlsText } from "#lib/text/controls";
import { settingsText } from "#lib/text/settings";
import { Button } from "#lib/ui/Button";
import "./key-settings.css";

/** One of an action's two keys or buttons. */
export interface Slot {
  readonly action: Action;
  readonly index: number;
}

interface BindingListProps {
  readonly actions: readonly Action[];
  readonly bindings: Bindings;
  readonly slotLabel: (action: string, number: number) => string;
  readonly show: (code: string) => VNode;
  /** The slot that the next press goes to. */
  readonly waiting: Slot | undefined;
  readonly onChoose: (slot: Slot) => void;
}

export function BindingList({ actions, bindings, waiting, ...props }: BindingListProps): VNode {
  function slot(action: Action, index: number): VNode {
    const code = bindings.codesOf(action)[index];
    const isWaiting = waiting?.action === action && waiting.index === index;
    return (
      <Button aria-pressed={isWaiting} onClick={() => props.onChoose({ action, index })}>
        <span class="unseen">{props.slotLabel(controlsText.actions[action], index + 1)}</span>
        {isWaiting ? (
          settingsText.press
        ) : code ? (
          props.show(code)
        ) : (
          <span class="muted">{settingsText.add}</span>
        )}
      </Button>
    );
  }

  return (
    <ul class="key-settings">
      {actions.map((action) => (
        <li key={action}>
          {controlsText.actions[action]}
          {slot(action, 0)}
          {slot(action, 1)}
        </li>
      ))}
    </ul>
  );
}
