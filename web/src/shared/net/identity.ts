import { signal } from "@preact/signals";
import type { Player } from "#generated/types/four";
import type { Guest, Session } from "#generated/types/protocol";
import { call } from "./api";

/** Who this browser is, once `identify` has finished. */
export const me = signal<Player>();

let identifying: Promise<Player> | undefined;

/** Finds who this browser's cookie belongs to, and makes it a new guest if that is nobody. */
export function identify(): Promise<Player> {
  identifying ??= findOrCreate().catch((error: unknown) => {
    identifying = undefined;
    throw error;
  });
  return identifying;
}

async function findOrCreate(): Promise<Player> {
  const { player } = await call<Session>("GET", "session");
  const { id, name } = player ?? (await call<Guest>("POST", "guests", {}));
  me.value = { id, name };
  return me.value;
}
