import type { VNode } from "preact";
import { recentMatch } from "#features/room/recentMatch";
import { isSignedOut } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { owner } from "#lib/storage/owner";
import { useNow } from "#lib/ui/useNow";

const LISTEN_FOR_MS = 15 * 60_000;

/** Listens for a rematch only after an online match, so that other visits open no socket. */
export function RematchListener(): VNode | null {
  const isRecent = Date.now() - recentMatch.value.seatedAt < LISTEN_FOR_MS;
  useNow(isRecent && 60_000);
  return isRecent && owner.value && !isSignedOut.value ? <LazyNotice /> : null;
}

function LazyNotice(): VNode | null {
  const { value: code } = useLoaded("", () => import("#features/room/RematchNotice"));
  return code ? <code.RematchNotice /> : null;
}
