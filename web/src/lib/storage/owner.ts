// Whose page this is. Several people may share a browser, so what each has played is stored in a
// numbered slot of their own. A page keeps one slot for life; another player gets another page.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { ROOT } from "#lib/site/site";
import { removeStored, stored, whole } from "./stored";

const known = v.object({ id: v.string(), name: v.string(), login: v.optional(v.string()) });
export type KnownPlayer = v.InferOutput<typeof known>;

const slotNumber = whole(0, Number.MAX_SAFE_INTEGER);
const players = stored("players", {
  /** By player's id. */
  slots: v.fallback(v.record(v.string(), slotNumber), {}),
  /** Takes play from before the server has named a player, and goes to the next new one. */
  freeSlot: v.fallback(slotNumber, 0),
  /** Who is signed in, by the arcade's path, since arcades on one host share this storage. */
  signedIn: v.fallback(v.record(v.string(), v.nullable(known)), {}),
});

/** The player whom this browser was last known to be, in any tab. */
export function browserPlayer(): KnownPlayer | undefined {
  return players.value.signedIn[ROOT] ?? undefined;
}

function slotOf(player: KnownPlayer | undefined): number {
  return players.value.slots[player?.id ?? ""] ?? players.value.freeSlot;
}

export const SLOT: number = slotOf(browserPlayer());

/** The player whose play this page shows, once there is one. Their id never changes. */
export const owner = signal(browserPlayer());

/** Makes `player` the owner, unless the page is someone else's. Says whether it is now theirs. */
export function claimPage(player: KnownPlayer | undefined): boolean {
  const isTheirs = owner.peek() ? owner.peek()?.id === player?.id : slotOf(player) === SLOT;
  if (isTheirs) owner.value = player;
  return isTheirs;
}

/** Tells every tab, and every later page, who is signed in. */
export function recordPlayer(player: KnownPlayer | undefined): void {
  const { slots, freeSlot, signedIn } = players.value;
  const isNew = player !== undefined && !(player.id in slots);
  const isStored = players.update({
    slots: isNew ? { ...slots, [player.id]: freeSlot } : slots,
    freeSlot: freeSlot + Number(isNew),
    signedIn: { ...signedIn, [ROOT]: player ?? null },
  });
  // Better no record than one that names the last player.
  if (!isStored) removeStored("players");
}

/** Drops the owner from the record. Their slot goes to `successor`, or else is never used again. */
export function forgetOwner(successor?: KnownPlayer): void {
  const others = Object.entries(players.value.slots).filter(([, slot]) => slot !== SLOT);
  players.update({
    slots: Object.fromEntries(successor ? [...others, [successor.id, SLOT]] : others),
  });
}
