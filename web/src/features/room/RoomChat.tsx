import { MessageSquare } from "lucide-preact";
import type { VNode } from "preact";
import { ChatBox } from "#lib/chat/ChatBox";
import { closeChatDialog, isChatDialogOpen } from "#lib/chat/chatFocus";
import { chatText } from "#lib/text/chat";
import { facts } from "#lib/text/format";
import { roomText } from "#lib/text/room";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import type { Room } from "./room";

export function RoomChat({ room, isInDialog }: { room: Room; isInDialog?: boolean }): VNode {
  const { me, status } = room.state.value;
  const note = !me && status === "playing" ? roomText.chatIsHeldBack : undefined;
  return <ChatBox chat={room.chat} hint={roomText.chatIsEmpty} {...{ note, isInDialog }} />;
}

/** Opens the page's `ChatDialog`, and counts the lines that have not been seen. */
export function ChatButton({ room, tone }: { room: Room; tone?: "quiet" }): VNode {
  const unseen = room.chat.unseen.value;
  return (
    <span class="chat-opener">
      <Button
        tone={tone}
        icon={MessageSquare}
        aria-label={roomText.openChat}
        title={unseen > 0 ? roomText.unread(unseen) : undefined}
        onClick={() => {
          isChatDialogOpen.value = true;
        }}
      >
        {unseen > 0 && <b>{unseen}</b>}
      </Button>
    </span>
  );
}

/**
 * The chat, where it does not fit on the page. It stays open whatever happens to the game behind it,
 * so its title has an `alert` for what the player must not miss.
 */
export function ChatDialog({ room, alert }: { room: Room; alert: string | false }): VNode | null {
  if (!isChatDialogOpen.value) return null;
  return (
    <Dialog title={facts(chatText.chat, alert)} onClose={closeChatDialog}>
      <RoomChat room={room} isInDialog />
    </Dialog>
  );
}
