// Passes a replay that is not on the server, such as a file's, to the page that is to show it.

import { useLocation } from "preact-iso";
import { type Query, reviewPath } from "#lib/site/paths";
import { isStandalone, sitePath } from "#lib/site/site";
import { fromBase64, toBase64 } from "#lib/storage/base64";

type Purpose = "match" | "review";
type Replay = Uint8Array<ArrayBuffer>;

const current = new Map<Purpose, Replay>();
const keyOf = (purpose: Purpose): string => `plummet.handed-${purpose}`;

export function handedReplay(purpose: Purpose): Replay | undefined {
  try {
    const saved = sessionStorage.getItem(keyOf(purpose));
    return current.get(purpose) ?? (saved ? fromBase64(saved) : undefined);
  } catch {
    return current.get(purpose);
  }
}

function storeForReload(purpose: Purpose, replay: Uint8Array): void {
  try {
    sessionStorage.removeItem(keyOf(purpose));
    sessionStorage.setItem(keyOf(purpose), toBase64(replay));
  } catch {
    // With storage full or blocked, it can still be shown until a reload.
  }
}

function useHandOver(purpose: Purpose): (replay: Replay, path: string) => void {
  const { route } = useLocation();
  return (replay, path) => {
    current.set(purpose, replay);
    storeForReload(purpose, replay);
    if (isStandalone) location.hash = path;
    else route(path);
  };
}

export function useWatchMatch(): (replay: Replay) => void {
  const handOver = useHandOver("match");
  return (replay) => handOver(replay, isStandalone ? "#replay" : sitePath("versus/replay"));
}

export function useReview(): (replay: Replay, query?: Query) => void {
  const handOver = useHandOver("review");
  return (replay, query) => handOver(replay, reviewPath(query));
}
