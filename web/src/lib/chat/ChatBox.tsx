import { MessageSquareOff, SendHorizontal, UserRoundX } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Player } from "#generated/types/room";
import { arcade } from "#lib/site/arcade";
import { chatText } from "#lib/text/chat";
import { refusalText } from "#lib/text/problems";
import { Button, IconButton } from "#lib/ui/Button";
import { LineForm } from "#lib/ui/TextForm";
import { ChatLog } from "./ChatLog";
import type { Chat } from "./chat";
import { PhrasePicker } from "./PhrasePicker";
import "./chat-box.css";
import { useChatFocus } from "./chatFocus";
import { MutedDialog } from "./MutedDialog";
import { mute, mutedPlayers } from "./mutes";

interface ChatBoxProps {
  readonly chat: Chat;
  /** Shown while there are no lines. */
  readonly hint: string;
  /** Shown after the lines, in place of the hint. */
  readonly note?: string;
  /** It was opened to be used, so it takes the focus. */
  readonly isInDialog?: boolean;
}

export function ChatBox({ chat, hint, note, isInDialog }: ChatBoxProps): VNode {
  const footer = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const [isListOpen, setListOpen] = useState(false);
  const muted = mutedPlayers().length;

  function send(phrase?: string): void {
    isFollowing.current = true;
    chat.send(phrase);
  }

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
          {refusalText.chat_off}
        </p>
      </div>
    );
  }
  return (
    <>
      <div class="chat-box">
        <ChatLog {...{ chat, hint, note, isFollowing, onMute }} />
        <div ref={footer} class="chat-footer">
          {arcade.value?.chat_mode === "phrases" ? (
            <PhrasePicker problem={chat.draft.problem.value} onPick={send} />
          ) : (
            <MessageForm chat={chat} autofocus={isInDialog} onSend={send} />
          )}
          <Button
            tone="quiet"
            icon={UserRoundX}
            title={chatText.mutedPlayers}
            aria-label={chatText.mutedCount(muted)}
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

function MessageForm(props: { chat: Chat; autofocus?: boolean; onSend: () => void }): VNode {
  const { chat, autofocus } = props;
  const field = useRef<HTMLInputElement>(null);
  useChatFocus(field, chat.draft);
  return (
    <LineForm
      label={chatText.message}
      input={{ placeholder: chatText.saySomething, enterkeyhint: "send", autofocus }}
      field={field}
      text={chat.draft.text}
      problem={chat.draft.problem.value}
      onInput={(text) => {
        chat.draft.text = text;
      }}
      onSubmit={props.onSend}
    >
      <IconButton type="submit" icon={SendHorizontal} label={chatText.send} />
    </LineForm>
  );
}
