import { MessageSquareOff, SendHorizontal, UserRoundX } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Player } from "#generated/types/room";
import { Button, IconButton } from "../ui/Button";
import { TextForm } from "../ui/TextForm";
import { ChatLog } from "./ChatLog";
import type { Chat } from "./chat";
import "./chat-box.css";
import { MutedDialog } from "./MutedDialog";
import { mute, mutedPlayers } from "./mutes";

export function ChatBox({ chat, hint }: { chat: Chat; hint: string }): VNode {
  const footer = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const [isListOpen, setListOpen] = useState(false);
  const muted = mutedPlayers().length;

  function onMute(player: Player): void {
    mute(player);
    // The line that had the focus is gone, and this is where to get it back.
    footer.current?.querySelector<HTMLElement>(":scope > button")?.focus();
  }

  if (!chat.isOn.value) {
    return (
      <div class="chat-box">
        <p class="chat-off muted" role="status">
          <MessageSquareOff aria-hidden="true" />
          The host has turned chat off.
        </p>
      </div>
    );
  }
  return (
    <>
      <div class="chat-box">
        <ChatLog {...{ chat, hint, isFollowing, onMute }} />
        <div ref={footer} class="chat-footer">
          <TextForm
            label="Message"
            input={{ placeholder: "Say something", enterkeyhint: "send" }}
            onSubmit={(text) => {
              isFollowing.current = true;
              return chat.say(text);
            }}
          >
            <IconButton type="submit" icon={SendHorizontal} label="Send" />
          </TextForm>
          <Button
            tone="quiet"
            icon={UserRoundX}
            title="Muted players"
            aria-label={`Muted players: ${muted}`}
            onClick={() => setListOpen(true)}
          >
            {muted > 0 && <b>{muted}</b>}
          </Button>
        </div>
      </div>
      {isListOpen && <MutedDialog onClose={() => setListOpen(false)} />}
    </>
  );
}
