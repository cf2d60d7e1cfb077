// Passes a match's replay that is not on the server, such as a file's, to the page that shows it.

import { useLocation } from "preact-iso";
import { isStandalone, sitePath } from "#lib/site/site";
import { fromBase64, toBase64 } from "#lib/storage/base64";

const KEY = "plummet.handed-match";

let current: Uint8Array<ArrayBuffer> | undefined;

export function localMatchReplay(): Uint8Array<ArrayBuffer> | undefined {
  try {
    const saved = sessionStorage.getItem(KEY);
    return current ?? (saved ? fromBase64(saved) : undefined);
  } catch {
    return current;
  }
}

function storeForReload(replay: Uint8Array): void {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, toBase64(replay));
  } catch {
    // With storage full or blocked, it can still be watched until a reload.
  }
}

export function useWatchMatch(): (replay: Uint8Array<ArrayBuffer>) => void {
  const { route } = useLocation();
  return (replay) => {
    current = replay;
    storeForReload(replay);
    if (isStandalone) location.hash = "replay";
    else route(sitePath("versus/replay"));
  };
}
