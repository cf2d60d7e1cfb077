// The settings that follow an account. Sound, vibration, touch buttons, gamepads and the renderer
// suit one device, and so stay there.

import { effect } from "@preact/signals";
import { options as blocks } from "#games/blocks/options";
import { options as sand } from "#games/sand/options";
import { call } from "#lib/api/api";
import { keys } from "#lib/input/bindings";
import { handling } from "#lib/settings/handling";
import { looks } from "#lib/settings/looks";
import { preferences } from "#lib/settings/preferences";
import { SettingsSync, type SyncedStore } from "#lib/settings/sync";
import { socket } from "#lib/socket/socket";

const STORES: Readonly<Record<string, SyncedStore>> = {
  keys: { store: keys },
  handling: { store: handling },
  looks: { store: looks },
  preferences: { store: preferences, fields: ["patterns", "calm", "softDropGuard"] },
  blocks: { store: blocks, fields: ["startLevel", "srsPlus", "hints"] },
  sand: { store: sand, fields: ["hints"] },
};

/** A slider makes many changes in this long, and only the last is sent. */
const SETTLE_MS = 600;

/** Syncs on connecting, on coming back to the page, and after a change, until `signal` aborts. */
export function followAccount(player: string, signal: AbortSignal): void {
  if (signal.aborted) return;
  const sync = new SettingsSync(STORES, player, async (settings) => {
    const answer = await (settings
      ? call("PATCH /session/settings", { body: { settings } })
      : call("GET /session/settings"));
    return answer.settings;
  });
  const run = (): void => void sync.run().catch(() => {});
  addEventListener("focus", run, { signal });
  const stops = [
    socket.link.subscribe((link) => link === "open" && run()),
    effect(() => {
      const timer = sync.changes && setTimeout(run, SETTLE_MS);
      return () => clearTimeout(timer);
    }),
  ];
  for (const stop of stops) signal.addEventListener("abort", stop);
}
