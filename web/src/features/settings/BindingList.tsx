import type { VNode } from "preact";
import { ACTION_NAMES, type Action, type Bindings } from "#lib/input/bindings";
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
  /** "key" or "button". */
  readonly noun: string;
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
        <span class="unseen">{`${ACTION_NAMES[action]}, ${props.noun} ${index + 1}: `}</span>
        {isWaiting ? "Press…" : code ? props.show(code) : <span class="muted">Add</span>}
      </Button>
    );
  }

  return (
    <ul class="key-settings">
      {actions.map((action) => (
        <li key={action}>
          {ACTION_NAMES[action]}
          {slot(action, 0)}
          {slot(action, 1)}
        </li>
      ))}
    </ul>
  );
}
