import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isPlayingOnline, recentMatch } from "#features/room/recentMatch";
import type { Challenge, PlayerNews, RematchInvitation } from "#generated/types/protocol";
import { me } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { type Challenged, challenging } from "#lib/challenges/challenging";
import { socket } from "#lib/socket/socket";
import { PLAYER_TOPIC } from "#lib/socket/topics";
import { useChange } from "#lib/ui/useChange";

/** A rematch is shown only in a tab that has had a match as lately as this. */
const RECENT_MS = 15 * 60_000;

/** Brings rematches and challenges to any page. What shows them is fetched once there is one. */
export function PlayerNewsListener(): VNode {
  return (
    <>
      {me.value && <News />}
      {challenging.value && <LazyDialog {...challenging.value} />}
    </>
  );
}

function News(): VNode | null {
  const [news, setNews] = useState<PlayerNews>();
  useEffect(() => {
    const subscription = socket.subscribe(PLAYER_TOPIC, {
      onMessage: (message) => message.type === "player_news" && setNews(message.news),
    });
    return () => subscription.close();
  }, []);
  if (!news || socket.link.value !== "open") return null;
  const isRecent = Date.now() - recentMatch.value.seatedAt < RECENT_MS;
  return (
    <>
      {news.rematch && isRecent && <LazyRematch rematch={news.rematch} />}
      {news.challenges && <LazyChallenges challenges={news.challenges} />}
    </>
  );
}

function LazyRematch({ rematch }: { rematch: RematchInvitation }): VNode | null {
  const { value: code } = useLoaded("", () => import("#features/room/RematchNotice"));
  return code ? <code.RematchNotice rematch={rematch} /> : null;
}

function LazyChallenges({ challenges }: { challenges: readonly Challenge[] }): VNode | null {
  const { value: code } = useLoaded("", () => import("#features/challenges/ChallengeNotice"));
  return code ? (
    <code.ChallengeNotice challenges={challenges} isInMatch={isPlayingOnline.value} />
  ) : null;
}

function LazyDialog(challenged: Challenged): VNode | null {
  const { value: code } = useLoaded("", () => import("#features/challenges/ChallengeDialog"));
  const close = (): void => {
    challenging.value = undefined;
  };
  // The dialog must not stay over a game to which the player has been taken.
  useChange(useLocation().path, close);
  return code ? <code.ChallengeDialog {...challenged} onClose={close} /> : null;
}
