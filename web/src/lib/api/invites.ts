// Links for other people, who may not reach the arcade by the address that this browser uses.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ArcadeInfo } from "#generated/types/protocol";
import { isStandalone, ROOT, withoutRoot } from "#lib/site/site";
import { call } from "./api";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const arcade = signal<ArcadeInfo>();

/** Asks the server where links begin. Without an answer, what was known before stands. */
export async function refreshInvites(): Promise<void> {
  arcade.value = await call("GET /arcade").catch(() => arcade.peek());
}

/** The whole link to one of this site's paths. */
export function useInviteLink(path: string): string {
  useEffect(() => {
    if (!arcade.peek() && !isStandalone) void refreshInvites();
  }, []);
  return (arcade.value?.invite_url ?? location.origin + ROOT) + withoutRoot(path);
}

export function isLoopback(link: string): boolean {
  return LOOPBACK.test(new URL(link).hostname);
}
