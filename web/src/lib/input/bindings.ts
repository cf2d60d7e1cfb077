// Which physical key does what. Keys are named by `KeyboardEvent.code`, which is their position.

import * as v from "valibot";
import type { Key } from "#generated/types/blocks";
import { preferences } from "#lib/settings/preferences";
import { stored } from "#lib/storage/stored";

export type Command = "pause" | "restart" | "undo" | "redo" | "target";
export type Action = Key | Command;

/** The keys, or a gamepad's controls, of each action. */
export type Codes = Readonly<Partial<Record<Action, readonly string[]>>>;

const DEFAULT_KEYS: Required<Codes> = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  clockwise: ["ArrowUp", "KeyX"],
  soft_drop: ["ArrowDown"],
  hard_drop: ["Space"],
  anticlockwise: ["KeyZ"],
  half_turn: ["KeyA"],
  hold: ["KeyC", "ShiftLeft"],
  undo: ["KeyU"],
  pause: ["KeyP"],
  restart: ["KeyR"],
  // Last, so that they give way to any action that a player had already put on their keys.
  redo: ["KeyY"],
  target: ["KeyT"],
};

export const ACTIONS = Object.keys(DEFAULT_KEYS) as readonly Action[];

export function isCommand(action: Action): action is Command {
  return ["pause", "restart", "target"].includes(action) || isForPractice(action);
}

export function isForPractice(action: Action): boolean {
  return action === "undo" || action === "redo";
}

/** Whether an action that is still held goes on into a new game or round. */
export function actsWhileHeld(action: Action): boolean {
  if (action === "soft_drop") return !preferences.value.softDropGuard;
  return action === "left" || action === "right";
}

/** How the player's changes to a device's default codes are stored, by action. */
export const changedCodes = v.fallback(
  v.record(v.string(), v.fallback(v.nullable(v.array(v.string())), null)),
  {},
);
type Changes = v.InferOutput<typeof changedCodes>;

/** One device's bindings: its default codes, and the player's changes to them. */
export class Bindings {
  constructor(
    private readonly defaults: Codes,
    private readonly changes: () => Changes,
    private readonly save: (changes: Changes) => void,
  ) {}

  codesOf(action: Action): readonly string[] {
    return this.changes()[action] ?? this.defaults[action] ?? [];
  }

  actionOf(code: string): Action | undefined {
    return ACTIONS.find((action) => this.codesOf(action).includes(code));
  }

  /** Gives a code to an action, and returns the other action that lost it, if any. */
  bind(action: Action, slot: number, code: string): Action | undefined {
    const owner = this.actionOf(code);
    if (owner === action) return undefined;
    if (owner) this.unbind(owner, this.codesOf(owner).indexOf(code));
    this.save({ ...this.changes(), [action]: this.codesOf(action).toSpliced(slot, 1, code) });
    return owner;
  }

  unbind(action: Action, slot: number): void {
    this.save({ ...this.changes(), [action]: this.codesOf(action).toSpliced(slot, 1) });
  }

  reset(): void {
    this.save({});
  }
}

export const keys = stored("keys", { changed: changedCodes });

export const keyBindings = new Bindings(
  DEFAULT_KEYS,
  () => keys.value.changed,
  (changed) => keys.update({ changed }),
);
