import { Clock, Eye, UserRoundX } from "lucide-preact";
import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Player } from "#generated/types/room";
import { me } from "#lib/api/identity";
import { labelOf } from "#lib/names/names";
import { canReport, ReportButton } from "#lib/names/Report";
import { chatText } from "#lib/text/chat";
import { commonText } from "#lib/text/common";
import { LOCALE } from "#lib/text/grammar";
import { Button } from "#lib/ui/Button";
import type { Chat } from "./chat";
import { showLine } from "./phrases";

/** Someone within this many pixels of the end is following along, and not reading back. */
const FOLLOWING_PX = 40;

interface ChatLogProps {
  readonly chat: Chat;
  readonly hint: string;
  readonly note?: string;
  /** Whether new lines scroll it. */
  readonly isFollowing: RefObject<boolean>;
  readonly onMute: (player: Player) => void;
}

/** The lines of a chat. Choosing someone else's name offers to mute or report them. */
export function ChatLog({ chat, hint, note, isFollowing, onMute }: ChatLogProps): VNode {
  const log = useRef<HTMLDivElement>(null);
  const offer = useRef<HTMLDivElement>(null);
  const [chosenId, choose] = useState<number>();
  const [lines, { unsent }] = [chat.lines.value, chat];
  // Tab stops once for each player, not once for each line.
  const latest = new Map(lines.map(({ id, player }) => [player.id, id]));

  function follow(): void {
    // A button must not slide from under a finger.
    if (isFollowing.current && !offer.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }
  useLayoutEffect(follow, [lines, unsent.length, note]);
  useLayoutEffect(() => {
    // A phone's keyboard, a turn of the screen or a refusal under the form each shorten it.
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => offer.current?.scrollIntoView({ block: "nearest" }), [chosenId]);
  useEffect(() => {
    // A stylesheet may have hidden it.
    if (log.current?.clientHeight) chat.markSeen();
  }, [lines]);

  function cancel(): void {
    log.current?.querySelector<HTMLElement>("[aria-expanded=true]")?.focus();
    choose(undefined);
  }

  return (
    <div
      ref={log}
      role="log"
      aria-label={chatText.chat}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled by the keyboard
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
      }}
    >
      {!note && lines.length + unsent.length === 0 && <p class="muted">{hint}</p>}
      {lines.map(({ id, at, player, text, spectator }, place) => (
        <div key={id}>
          <p title={new Date(at).toLocaleString(LOCALE)}>
            {spectator && <Eye size={14} role="img" aria-label={chatText.spectator} />}
            {player.id === me.value?.id ? (
              <bdi class="speaker" translate={false}>
                {labelOf(player)}
              </bdi>
            ) : (
              <button
                type="button"
                class="speaker"
                title={chatText.offerMute}
                aria-expanded={id === chosenId}
                tabIndex={id === latest.get(player.id) ? 0 : -1}
                onClick={() => choose(id === chosenId ? undefined : id)}
              >
                <bdi translate={false}>{labelOf(player)}</bdi>
              </button>
            )}{" "}
            <bdi>{showLine(text)}</bdi>
          </p>
          {id === chosenId && (
            <div ref={offer} class="mute-offer">
              <Button
                icon={UserRoundX}
                onClick={() => {
                  choose(undefined);
                  onMute(player);
                }}
              >
                <span class="one-line">
                  {chatText.mute(<bdi translate={false}>{labelOf(player)}</bdi>)}
                </span>
              </Button>
              {canReport.value && <ReportButton player={player} line={lines[place]} />}
              <Button tone="quiet" onClick={cancel}>
                {commonText.cancel}
              </Button>
            </div>
          )}
        </div>
      ))}
      {/* The line is read out once it has arrived. */}
      {unsent.map(({ key, text }) => (
        <p key={key} class="unsent" aria-hidden="true">
          <Clock size={14} />
          <span dir="auto">{showLine(text)}</span> <i>{chatText.sending}</i>
        </p>
      ))}
      {note && <p class="muted">{note}</p>}
    </div>
  );
}
