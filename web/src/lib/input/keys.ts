// The one key handler. Every game and replay gets its keys here, so all leave the same ones alone.

import { useLayoutEffect } from "preact/hooks";
import { isDialogOpen } from "#lib/ui/Dialog";

const NOT_TEXT = "[type=radio], [type=checkbox], [type=range], [type=button], [type=file]";
const TAKES_ALL_KEYS = `input:not(${NOT_TEXT}), textarea, select, dialog, .chat-box`;

export interface KeyListener {
  keyDown(event: KeyboardEvent): void;
  keyUp?(event: KeyboardEvent): void;
  /** Keys that are down may now come up without the page being told. */
  releaseAll?(at: number): void;
}

/** It checks the event's path, since the key itself may have closed what it was typed in. */
function isForTextOrDialog(event: KeyboardEvent): boolean {
  const takesKeys = (node: EventTarget): boolean =>
    node instanceof HTMLElement && (node.isContentEditable || node.matches(TAKES_ALL_KEYS));
  return event.isComposing || isDialogOpen() || event.composedPath().some(takesKeys);
}

/** Whether the focused button, link, slider or radio button has its own use for this key. */
export function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio], [type=range]")) return /^(Arrow|Home|End|Page)/.test(key);
  return target.matches("input") || (target.matches("button, a") && /^(Enter| )$/.test(key));
}

/**
 * Reports keys until `signal` aborts, except the browser's shortcuts and keys meant for a text
 * field, a chat or a dialog. Given an `element`, it reports that element's, even in a dialog.
 */
export function listenToKeys(listener: KeyListener, signal: AbortSignal, element?: Element): void {
  function keyDown(event: KeyboardEvent): void {
    if (element ? event.target !== element : isForTextOrDialog(event)) return;
    // While Command is down, macOS reports no other key's release.
    if (event.key === "Meta") listener.releaseAll?.(event.timeStamp);
    if (!event.ctrlKey && !event.metaKey && !event.altKey) listener.keyDown(event);
  }
  addEventListener("keydown", keyDown, { signal });
  addEventListener("keyup", (event) => listener.keyUp?.(event), { signal });
}

/** Gives a component its keys, from before its first paint so that none is lost. */
export function useKeys(keyDown: KeyListener["keyDown"]): void {
  useLayoutEffect(() => {
    const life = new AbortController();
    listenToKeys({ keyDown }, life.signal);
    return () => life.abort();
  });
}
