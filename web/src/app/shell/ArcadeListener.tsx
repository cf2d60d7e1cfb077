import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isPlayingOnline } from "#features/room/recentMatch";
import type { ServerMessage } from "#generated/types/protocol";
import { checkSession, login, me, status } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { isInPlay } from "#lib/browser/attention";
import { arcade, asksAtTheDoor, isPaused, setArcade } from "#lib/site/arcade";
import { CONSOLE_PATH, WELCOME_PATH } from "#lib/site/paths";
import { socket } from "#lib/socket/socket";
import { arcadeTopic } from "#lib/socket/topics";
import { currentGame } from "./currentGame";
import { EntryListener } from "./EntryListener";
import { PauseScreen } from "./PauseScreen";
import { PlayerNewsListener } from "./PlayerNewsListener";

function onMessage(message: ServerMessage): void {
  // What a player may do with their name depends on the rule for names too.
  const changesNames = message.type === "arcade" && message.arcade.names !== arcade.peek()?.names;
  if (message.type === "arcade") setArcade(message.arcade);
  if (changesNames || message.type === "session_changed") checkSession().catch(() => {});
}

/** Keeps every page true to the host's settings, and shows what they put before the player. */
export function ArcadeListener(): VNode {
  // A visitor who becomes a player needs a connection that is theirs.
  useEffect(() => {
    const subscription = socket.subscribe(
      arcadeTopic(() => currentGame.peek()),
      { onMessage },
    );
    const unsubscribe = currentGame.subscribe(() => subscription.rewatch());
    return () => {
      unsubscribe();
      subscription.close();
    };
  }, [me.value?.id]);

  const account = login.value && me.value?.id;
  useEffect(() => {
    if (!account) return;
    const life = new AbortController();
    import("./accountSettings").then(
      ({ followAccount }) => followAccount(account, life.signal),
      () => {},
    );
    return () => life.abort();
  }, [account]);

  return (
    <>
      {me.value && <EntryListener />}
      <PlayerNewsListener />
      <Interruption />
    </>
  );
}

function Interruption(): VNode | null {
  const { path } = useLocation();
  const isInConsole = status.value?.host && path.startsWith(CONSOLE_PATH);
  const isAtTheDoor = !me.value && (asksAtTheDoor.value || path.startsWith(CONSOLE_PATH));
  if (isAtTheDoor || isInConsole || path === WELCOME_PATH) return null;
  if (isPaused.value) return <PauseScreen />;
  // Nobody is to lose a game over being asked for their name.
  return status.value?.needs_name && !isInPlay.value && !isPlayingOnline.value ? (
    <LazyNameDialog />
  ) : null;
}

function LazyNameDialog(): VNode | null {
  const { value: code } = useLoaded("", () => import("../entry/NameDialog"));
  return code ? <code.NameDialog /> : null;
}
