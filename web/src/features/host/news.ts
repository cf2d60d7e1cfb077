// Keeps what the console shows up to date. The server says only that something may have changed.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SettingsChange } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useLive } from "#lib/api/useLive";
import type { Loaded } from "#lib/api/useLoaded";
import { socket } from "#lib/socket/socket";
import { HOST_TOPIC } from "#lib/socket/topics";

/** A busy arcade changes all the time, and is read no more often than this. */
const GAP_MS = 400;

const revision = signal(0);

export function useConsoleNews(): void {
  useEffect(() => {
    let timer: number | undefined;
    let readAt = -Infinity;
    function invalidate(): void {
      timer ??= setTimeout(
        () => {
          [timer, readAt] = [undefined, performance.now()];
          revision.value++;
        },
        Math.max(0, readAt + GAP_MS - performance.now()),
      );
    }
    const subscription = socket.subscribe(HOST_TOPIC, {
      onWatch: invalidate,
      onMessage: invalidate,
    });
    return () => {
      clearTimeout(timer);
      subscription.close();
    };
  }, []);
}

/** Reads something, and again whenever it or `key` may have changed. */
export function useConsole<T>(load: () => Promise<T>, key = ""): Loaded<T> {
  return useLive(key, revision.value, load);
}

/** Awaits one of this host's own actions, whose effect is then shown without waiting for news. */
export async function act<Reply>(action: Promise<Reply>): Promise<Reply> {
  try {
    return await action;
  } finally {
    revision.value++;
  }
}

export function changeSettings(body: SettingsChange): Promise<unknown> {
  return act(call("PATCH /host/settings", { body }));
}
