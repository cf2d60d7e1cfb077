import type { VNode } from "preact";
import { ChatBox } from "#lib/chat/ChatBox";
import type { Chat } from "#lib/chat/chat";
import { closeChatDialog, isChatDialogOpen } from "#lib/chat/chatFocus";
import { Dialog } from "#lib/ui/Dialog";

interface ChatDialogProps {
  readonly chat: Chat;
  readonly hint: string;
  /** What is happening behind it that the player must not miss. */
  readonly alert: string | false;
}

/** A chat that has no room on the page. It stays open whatever happens to the game behind it. */
export function ChatDialog({ chat, hint, alert }: ChatDialogProps): VNode | null {
  if (!isChatDialogOpen.value) return null;
  return (
    <Dialog title={alert ? `Chat · ${alert}` : "Chat"} onClose={closeChatDialog}>
      <ChatBox chat={chat} hint={hint} isInDialog />
    </Dialog>
  );
}
