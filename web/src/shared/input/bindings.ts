// Which physical key does what. Keys are named by `KeyboardEvent.code`, which is their position.

import * as v from "valibot";
import type { Key } from "#generated/types/blocks";
import { stored } from "../settings/stored";

export type Command = "pause" | "restart" | "undo";
export type Action = Key | Command;

export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  left: "Left",
  right: "Right",
  clockwise: "Rotate",
  soft_drop: "Soft drop",
  hard_drop: "Hard drop",
  anticlockwise: "Rotate back",
  half_turn: "Half turn",
  hold: "Hold",
  undo: "Undo",
  pause: "Pause",
  restart: "Restart",
};

const USUAL_KEYS: Readonly<Record<Action, readonly string[]>> = {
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
};

export const ACTIONS = Object.keys(USUAL_KEYS) as readonly Action[];

const keys = stored("keys", {
  changed: v.fallback(v.record(v.string(), v.fallback(v.nullable(v.array(v.string())), null)), {}),
});

export function isCommand(action: Action): action is Command {
  return action === "pause" || action === "restart" || action === "undo";
}

export function codesOf(action: Action): readonly string[] {
  return keys.value.changed[action] ?? USUAL_KEYS[action];
}

export function actionOf(code: string): Action | undefined {
  return ACTIONS.find((action) => codesOf(action).includes(code));
}

/** Gives a key to an action, and returns the other action that lost it, if any. */
export function bind(action: Action, slot: number, code: string): Action | undefined {
  const owner = actionOf(code);
  if (owner === action) return undefined;
  if (owner) unbind(owner, codesOf(owner).indexOf(code));
  setCodes(action, codesOf(action).toSpliced(slot, 1, code));
  return owner;
}

export function unbind(action: Action, slot: number): void {
  setCodes(action, codesOf(action).toSpliced(slot, 1));
}

export function resetKeys(): void {
  keys.update({ changed: {} });
}

function setCodes(action: Action, codes: string[]): void {
  keys.update({ changed: { ...keys.value.changed, [action]: codes } });
}
