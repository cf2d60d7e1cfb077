import { Eye, SendHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { me } from "../net/identity";
import { IconButton } from "../ui/Button";
import { TextForm } from "../ui/TextForm";
import type { Chat } from "./chat";
import "./chat-box.css";

/** Someone within this many pixels of the end is following along, and not reading back. */
const FOLLOWING_PX = 40;

export function ChatBox({ chat, hint }: { chat: Chat; hint: string }): VNode {
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lines = chat.lines.value;

  useLayoutEffect(() => {
    if (isFollowing.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);
  useEffect(() => {
    // A stylesheet may have hidden it.
    if (log.current?.clientHeight) chat.seen.value = new Set(lines.map(({ id }) => id));
  }, [lines]);

  return (
    <div class="chat-box">
      <div
        ref={log}
        role="log"
        aria-label="Chat"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
        }}
      >
        {lines.length === 0 && <p class="muted">{hint}</p>}
        {lines.map(({ id, at, player, text, spectator }) => (
          <p key={id} title={new Date(at).toLocaleString()} data-own={player.id === me.value?.id}>
            {spectator && <Eye size={14} role="img" aria-label="Spectator" />}
            <b>
              <bdi>{player.name}</bdi>
            </b>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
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
    </div>
  );
}
