// Someone who is typing goes on typing when the page changes around them. Their keys must land in
// the chat, wherever it has moved, and not in the game.

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ChatDraft } from "./chatDraft";

export const isChatDialogOpen = signal(false);

/** From when a focused box is removed until the page has been drawn again. */
let isFocusUnclaimed = false;
let roomsOpen = 0;

export function closeChatDialog(): void {
  isChatDialogOpen.value = false;
}

/** For the component that lasts as long as a visit to a room. The dialog closes with it. */
export function useRoomChat(): void {
  useLayoutEffect(() => {
    roomsOpen++;
    return () => {
      roomsOpen--;
      closeChatDialog();
    };
  }, []);
}

/**
 * Passes the focus from a box on the page to the one that replaces it. If none does, or if this one
 * is hidden for lack of room, a room's half-typed line moves to the room's dialog.
 */
export function useChatFocus(field: RefObject<HTMLInputElement | null>, draft: ChatDraft): void {
  useLayoutEffect(() => {
    const input = field.current;
    if (!input || input.closest("dialog")) return;
    if (isFocusUnclaimed) input.focus();
    isFocusUnclaimed &&= document.activeElement !== input;
    const moveToDialog = (): void => {
      if (draft.isForRoom && draft.text !== "") isChatDialogOpen.value = true;
    };
    // The browser takes the focus from a hidden element only after it has reported sizes.
    const sizes = new ResizeObserver(() => {
      if (document.activeElement === input && input.offsetParent === null) moveToDialog();
    });
    sizes.observe(input);
    return () => {
      sizes.disconnect();
      if (document.activeElement !== input) return;
      isFocusUnclaimed = true;
      queueMicrotask(() => {
        if (isFocusUnclaimed && roomsOpen > 0) moveToDialog();
        isFocusUnclaimed = false;
      });
    };
  }, [field, draft]);
}
