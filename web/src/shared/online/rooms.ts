// Rooms' numbers and links, as they are shown and as people paste them.

import type { FourGame } from "#generated/types/protocol";
import { ApiError, call } from "../net/api";

export function showRoomNumber(room: string): string {
  return `${room.slice(0, 3)} ${room.slice(3)}`;
}

export function gamePath(id: string): string {
  return `/four/${id}`;
}

/** The path of a game for someone who has come to watch, and is not after a seat. */
export function watchPath(id: string): string {
  return `${gamePath(id)}?watch`;
}

/** Finds the game that a room number, a game's id or a link to either stands for. */
export function findGame(pasted: string): Promise<FourGame> {
  const text = pasted.normalize("NFKC").toLowerCase();
  const inLink = /\/four\/\s*([0-9a-z]{12}|\d{3}[\s-]?\d{3})/.exec(text)?.[1];
  const code = (inLink ?? text.replace(/^\s*room/, "")).replace(/[\s\p{P}\p{Cf}]/gu, "");
  if (/^\d{6}$/.test(code)) return call("GET", `rooms/${code}`);
  if (/^[0-9a-z]{12}$/.test(code)) return call("GET", `four/games/${code}`);
  return Promise.reject(
    new ApiError("not_found", "That is neither a room's link nor its six-digit number."),
  );
}
