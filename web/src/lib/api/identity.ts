import { batch, effect, signal, untracked } from "@preact/signals";
import type { NewPassword, Session, SessionStatus } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { arcade, asksAtTheDoor } from "#lib/site/arcade";
import {
  browserPlayer,
  claimPage,
  type KnownPlayer,
  owner,
  recordPlayer,
} from "#lib/storage/owner";
import { problemText } from "#lib/text/problems";
import { ApiError, call, identityRefusals } from "./api";
import { loadArcade } from "./arcade";

/** The page's owner, once the server has agreed that the cookie is theirs. */
export const me = signal<Player>();
/** What they sign in as, if they have added a password. */
export const login = signal<string>();
/** What the host's decisions mean for them. */
export const status = signal<SessionStatus>();
/** The server has said that this browser is nobody. */
export const isStranger = signal(false);
/** What the server says to this player, for as long as the host has banned them. */
export const ban = signal<string>();
/** The server no longer knows the owner's cookie, though nobody here signed out. */
export const isSignedOut = signal(false);
/** The browser has become another player, or nobody, and this page must act no more. */
export const isReplaced = signal(false);

let identifying: Promise<Player> | undefined;
let hasSeenSession = false;
/** From a change of player until the next page loads, or Back shows this one again. */
const isLeaving = signal(false);

/** Asks who this browser's cookie belongs to, and makes a guest of a newcomer if the door allows. */
export function identify(): Promise<Player> {
  identifying ??= findOrCreate().finally(() => {
    identifying = undefined;
  });
  return identifying;
}

/** Asks who this browser's cookie belongs to, and returns them if that is the page's owner. */
export async function checkSession(): Promise<Player | undefined> {
  try {
    const before = untracked(browserPlayer)?.id;
    const session = await call("GET /session");
    // An answer from before another tab signed in or out would undo that.
    const isStale = ![before, session.player?.id].includes(browserPlayer()?.id);
    return isStale ? checkSession() : applySession(session);
  } catch (error) {
    if (error instanceof ApiError && error.code === "banned") ban.value = error.message;
    throw error;
  }
}

export async function rename(name: string): Promise<void> {
  applySession(await call("PATCH /session", { body: { name } }));
}

export async function setPassword(password: NewPassword): Promise<void> {
  const wording = { wrong_password: problemText.notCurrentPassword };
  applySession(await call("PUT /session/password", { body: password, wording }));
}

/** Loads a fresh page as `player`, so that nothing of the last one lingers. Other tabs follow. */
export function leaveAs(player: KnownPlayer | undefined, path?: string): void {
  isLeaving.value = true;
  recordPlayer(player);
  if (path === undefined) location.reload();
  else location.assign(path);
}

/** Keeps the page true to who is signed in, whatever other tabs and devices do. */
export function watchIdentity(): void {
  const check = (): void => void (owner.peek() && checkSession().catch(() => {}));
  addEventListener("focus", check);
  addEventListener("pageshow", () => {
    isLeaving.value = false;
  });
  effect(() => void (identityRefusals.value > 0 && check()));
  effect(() => {
    const player = browserPlayer();
    if (isLeaving.value) return;
    untracked(() => {
      isReplaced.value = !claimPage(player);
      // Another tab may have signed the owner in again.
      if (isSignedOut.value && !isReplaced.value) check();
    });
  });
}

function applySession({
  player,
  login: signsInAs,
  status: ownStatus,
}: Session): Player | undefined {
  const known = player ? { id: player.id, name: player.name, login: signsInAs } : undefined;
  const isOwner = known !== undefined && claimPage(known);
  // A page that has only just opened has nothing to lose by opening again as the right player.
  if (known && !isOwner && !hasSeenSession && !isReplaced.peek()) leaveAs(known);
  hasSeenSession = true;
  batch(() => {
    ban.value = undefined;
    login.value = isOwner ? signsInAs : undefined;
    status.value = isOwner ? ownStatus : undefined;
    if (!isLeaving.peek()) isStranger.value = !known;
    me.value = isOwner && player ? player : undefined;
    isSignedOut.value = !known && owner.peek() !== undefined && !isLeaving.peek();
    if (known && !isLeaving.peek()) recordPlayer(known);
  });
  return me.peek();
}

async function findOrCreate(): Promise<Player> {
  const player = await checkSession();
  if (player) return player;
  if (!arcade.peek()) await loadArcade();
  if (asksAtTheDoor.peek() || owner.peek() || isReplaced.peek() || isLeaving.peek()) {
    throw new ApiError("unauthenticated");
  }
  // Asking again shows whether the cookie stuck, and whose did if another tab raced this one.
  const guest = await call("POST /guests", { body: {} }).then(checkSession);
  if (!guest) throw new ApiError("unauthenticated", problemText.allowCookies);
  return guest;
}
