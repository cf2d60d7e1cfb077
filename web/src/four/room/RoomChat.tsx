import { MessageSquare } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "#shared/net/identity";
import { ChatBox } from "#shared/online/ChatBox";
import { Button } from "#shared/ui/Button";
import { Dialog } from "#shared/ui/Dialog";
import type { Room } from "./room";

/**
 * The row of buttons given, and the chat below it. Where there is no room for the chat, the
 * stylesheet shows one more button instead, which opens it.
 */
export function RoomChat({ room, children }: { room: Room; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  const [read, setRead] = useState(0);
  const count = room.chat.lines.value.filter(({ player }) => player.id !== me.value?.id).length;
  const isSpectating = !room.mySide.value && room.game.value.status !== "finished";
  const hint = isSpectating
    ? "The players see what spectators say once the game is over."
    : "Nobody has said anything yet.";

  function close(): void {
    setOpen(false);
    setRead(count);
  }

  return (
    <>
      <div class="row table-actions">
        {children}
        <span class="chat-opener">
          <Button icon={MessageSquare} aria-label="Open chat" onClick={() => setOpen(true)}>
            {count > read && !isOpen && <b>{count - read}</b>}
          </Button>
        </span>
      </div>
      {isOpen ? (
        <Dialog title={room.isMyTurn.value ? "Chat · Your turn" : "Chat"} onClose={close}>
          <ChatBox chat={room.chat} hint={hint} />
        </Dialog>
      ) : (
        <ChatBox chat={room.chat} hint={hint} />
      )}
    </>
  );
}
