import { type Action, actsWhileHeld, keyBindings } from "./bindings";
import type { KeyListener } from "./keys";

/** Receives presses and releases from any device, stamped on the `performance.now()` clock. */
export interface ActionListener {
  press(action: Action, at: number): void;
  release(action: Action, at: number): void;
}

/** Turns keys into the actions that they are bound to. An action is down while any of its keys is. */
export class Keyboard implements KeyListener {
  private readonly down = new Map<string, Action>();

  constructor(private readonly listener: ActionListener) {}

  /** Acts on the key if it is bound, and then prevents its default action. */
  keyDown(event: KeyboardEvent): void {
    const action = keyBindings.actionOf(event.code);
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    // With two keys for one action, each press of either counts.
    if (this.holds(action)) this.listener.release(action, event.timeStamp);
    this.down.set(event.code, action);
    this.listener.press(action, event.timeStamp);
  }

  keyUp(event: KeyboardEvent): void {
    const action = this.down.get(event.code);
    if (!action) return;
    // Firefox clicks a focused button when Space comes up.
    event.preventDefault();
    this.down.delete(event.code);
    if (!this.holds(action)) this.listener.release(action, event.timeStamp);
  }

  /** Tells a new game of the keys that act for as long as they are held. */
  repeatHeld(at: number): void {
    for (const action of this.down.values()) {
      if (actsWhileHeld(action)) this.listener.press(action, at);
    }
  }

  releaseAll(at: number): void {
    const actions = new Set(this.down.values());
    this.down.clear();
    for (const action of actions) this.listener.release(action, at);
  }

  private holds(action: Action): boolean {
    return [...this.down.values()].includes(action);
  }
}
