import { isDialogOpen } from "#lib/ui/Dialog";

const NOT_TEXT = "[type=radio], [type=checkbox], [type=range], [type=button], [type=file]";
const OWNERS_OF_KEYS = `input:not(${NOT_TEXT}), textarea, select, dialog, .chat-box`;

/**
 * Whether a key was meant for a text field, a dialog or a chat, and so must not reach a game. The
 * event's path is asked, since the key itself may already have closed what it was typed in.
 */
export function isMeantElsewhere(event: KeyboardEvent): boolean {
  const ownsKeys = (node: EventTarget): boolean =>
    node instanceof HTMLElement && (node.isContentEditable || node.matches(OWNERS_OF_KEYS));
  return event.isComposing || isDialogOpen() || event.composedPath().some(ownsKeys);
}
