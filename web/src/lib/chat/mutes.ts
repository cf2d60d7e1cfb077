// The players whose chat is hidden from this one. They are not told, and neither is the server.

import * as v from "valibot";
import type { Player } from "#generated/types/room";
import { storedForPlayer } from "#lib/storage/playerData";

const player = v.object({ id: v.string(), name: v.string() });
const mutes = storedForPlayer("mutes", { players: v.fallback(v.array(player), []) });

/** Each under the name that they had when they were muted. */
export function mutedPlayers(): readonly Player[] {
  return mutes.value.players;
}

export function isMuted(playerId: string): boolean {
  return mutedPlayers().some(({ id }) => id === playerId);
}

export function mute({ id, name }: Player): void {
  if (!isMuted(id)) mutes.update(({ players }) => ({ players: [...players, { id, name }] }));
}

export function unmute(playerId: string): void {
  mutes.update(({ players }) => ({ players: players.filter(({ id }) => id !== playerId) }));
}
