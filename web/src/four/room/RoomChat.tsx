import type { ComponentChildren, VNode } from "preact";
import { ChatBox } from "#shared/online/ChatBox";
import { ChatButton } from "#shared/online/ChatButton";
import type { Room } from "./room";

/**
 * The row of buttons given, and the chat below it. Where there is no room for the chat, the
 * stylesheet shows one more button instead, which opens it.
 */
export function RoomChat({ room, children }: { room: Room; children: ComponentChildren }): VNode {
  const { chat, chatHint } = room;
  return (
    <>
      <div class="row table-actions">
        {children}
        <ChatButton
          chat={chat}
          hint={chatHint}
          title={room.isMyTurn.value ? "Chat · Your turn" : "Chat"}
        />
      </div>
      <ChatBox chat={chat} hint={chatHint} />
    </>
  );
}
