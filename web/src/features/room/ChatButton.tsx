import { MessageSquare } from "lucide-preact";
import type { VNode } from "preact";
import type { Chat } from "#lib/chat/chat";
import { isChatDialogOpen } from "#lib/chat/chatFocus";
import { Button } from "#lib/ui/Button";

/** Opens the page's `ChatDialog`, and counts the lines that have not been seen. */
export function ChatButton({ chat, tone }: { chat: Chat; tone?: "quiet" }): VNode {
  const unseen = chat.unseen.value;
  return (
    <span class="chat-opener">
      <Button
        tone={tone}
        icon={MessageSquare}
        aria-label="Open chat"
        title={unseen > 0 ? `${unseen} unread` : undefined}
        onClick={() => {
          isChatDialogOpen.value = true;
        }}
      >
        {unseen > 0 && <b>{unseen}</b>}
      </Button>
    </span>
  );
}
