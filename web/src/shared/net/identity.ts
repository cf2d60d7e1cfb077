import { signal } from "@preact/signals";
import type { NewPassword, Session } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { ApiError, call } from "./api";

/** Who this browser is, once `identify` has finished. */
export const me = signal<Player>();
/** What they sign in as, if they have added a password. */
export const login = signal<string>();
/** What the server says to this player, for as long as the host has banned them. */
export const ban = signal<string>();

let identifying: Promise<Player> | undefined;

/** Asks who this browser's cookie belongs to, and makes it a new guest if that is nobody. */
export function identify(): Promise<Player> {
  identifying ??= findOrCreate().finally(() => {
    identifying = undefined;
  });
  return identifying;
}

/** Asks who this browser's cookie belongs to, if anyone. */
export async function recognise(): Promise<Player | undefined> {
  try {
    return adopt(await call<Session>("GET", "session"));
  } catch (error) {
    if (error instanceof ApiError && error.code === "banned") ban.value = error.message;
    throw error;
  }
}

export async function rename(name: string): Promise<void> {
  adopt(await call<Session>("PATCH", "session", { name }));
}

export async function setPassword(password: NewPassword): Promise<void> {
  adopt(await call<Session>("PUT", "session/password", password));
}

function adopt(session: Session): Player | undefined {
  ban.value = undefined;
  login.value = session.login;
  me.value = session.player ?? undefined;
  return me.value;
}

async function findOrCreate(): Promise<Player> {
  // Asking again shows whether the cookie stuck, and whose did if another tab raced this one.
  const player = (await recognise()) ?? (await call("POST", "guests", {}).then(recognise));
  if (!player) throw new ApiError("unauthenticated", "Allow cookies for this site to play online.");
  return player;
}
