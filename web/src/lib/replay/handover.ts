// A match's replay that is in no address, on its way from one page to the one that shows it.

import { useLocation } from "preact-iso";
import { isStandalone, sitePath } from "#lib/site/site";
import { fromBase64, toBase64 } from "#lib/storage/base64";

const KEY = "plummet.handed-match";

let handed: Uint8Array<ArrayBuffer> | undefined;

export function handedMatch(): Uint8Array<ArrayBuffer> | undefined {
  try {
    const kept = sessionStorage.getItem(KEY);
    return handed ?? (kept ? fromBase64(kept) : undefined);
  } catch {
    return handed;
  }
}

/** For a reload, which finds nothing if the tab's storage is full or forbidden. */
function keep(replay: Uint8Array): void {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, toBase64(replay));
  } catch {
    // It can still be watched this once.
  }
}

export function useMatchViewer(): (replay: Uint8Array<ArrayBuffer>) => void {
  const { route } = useLocation();
  return (replay) => {
    handed = replay;
    keep(replay);
    if (isStandalone) location.hash = "replay";
    else route(sitePath("versus/replay"));
  };
}
