// Rooms' numbers and links, as they are shown and as people paste them.

import type { RoomGame } from "#generated/types/protocol";
import { ApiError, call } from "../net/api";

export function showRoomNumber(room: string): string {
  return `${room.slice(0, 3)} ${room.slice(3)}`;
}

/** Finds the game that a room number, a game's id or a link to either stands for. */
export function findGame(pasted: string): Promise<RoomGame> {
  const text = pasted.normalize("NFKC").toLowerCase();
  const inLink = /\/(?:four|versus)\/\s*([0-9a-z]{12}|\d{3}[\s-]?\d{3})/.exec(text)?.[1];
  const code = (inLink ?? text.replace(/^\s*room/, "")).replace(/[\s\p{P}\p{Cf}]/gu, "");
  if (/^(\d{6}|[0-9a-z]{12})$/.test(code)) return call("GET", `rooms/${code}`);
  return Promise.reject(
    new ApiError("not_found", "That is neither a room's link nor its six-digit number."),
  );
}
