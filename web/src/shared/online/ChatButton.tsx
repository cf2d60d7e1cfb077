import { MessageSquare } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ChatBox } from "./ChatBox";
import type { Chat } from "./chat";

interface ChatButtonProps {
  readonly chat: Chat;
  readonly hint: string;
  readonly title?: string;
  readonly tone?: "quiet";
}

/** Opens a chat that has no room on the page, and counts the lines that have not been seen. */
export function ChatButton({ chat, hint, title = "Chat", tone }: ChatButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const unseen = chat.unseen.value;
  return (
    <>
      <span class="chat-opener">
        <Button
          tone={tone}
          icon={MessageSquare}
          aria-label="Open chat"
          title={unseen > 0 ? `${unseen} unread` : undefined}
          onClick={() => setOpen(true)}
        >
          {unseen > 0 && <b>{unseen}</b>}
        </Button>
      </span>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ChatBox chat={chat} hint={hint} />
        </Dialog>
      )}
    </>
  );
}
