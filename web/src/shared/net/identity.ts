import { signal } from "@preact/signals";
import type { Player } from "#generated/types/four";
import type { Session } from "#generated/types/protocol";
import { ApiError, call } from "./api";

/** Who this browser is, once `identify` has finished. */
export const me = signal<Player>();

let identifying: Promise<Player> | undefined;

/** Asks who this browser's cookie belongs to, and makes it a new guest if that is nobody. */
export function identify(): Promise<Player> {
  identifying ??= findOrCreate().finally(() => {
    identifying = undefined;
  });
  return identifying;
}

export async function rename(name: string): Promise<void> {
  me.value = (await call<Session>("PATCH", "session", { name })).player ?? undefined;
}

async function findOrCreate(): Promise<Player> {
  let { player } = await call<Session>("GET", "session");
  if (!player) {
    await call("POST", "guests", {});
    // Asking again shows whether the cookie stuck, and whose did if another tab raced this one.
    ({ player } = await call<Session>("GET", "session"));
  }
  if (!player) throw new ApiError("unauthenticated", "Allow cookies for this site to play online.");
  me.value = player;
  return player;
}
