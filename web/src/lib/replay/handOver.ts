// Passes a replay that is not on the server, such as a file's, to the page that is to show it.

import { useLocation } from "preact-iso";
import { randomId } from "#lib/random/random";
import { type Query, reviewPath } from "#lib/site/paths";
import { isStandalone, sitePath } from "#lib/site/site";
import { fromBase64, toBase64 } from "#lib/storage/base64";

type Replay = Uint8Array<ArrayBuffer>;

const KEY = "plummet.handed-";
/** As many as Back can return to. Only the last of each kind outlasts a reload. */
const MOST_KEPT = 20;

/** By kind, or for a review by kind and id. */
const kept = new Map<string, Replay>();

export function handedReplay(kind: "match" | "review", id = ""): Replay | undefined {
  try {
    const saved = sessionStorage.getItem(KEY + kind + id);
    return kept.get(kind + id) ?? (saved ? fromBase64(saved) : undefined);
  } catch {
    return kept.get(kind + id);
  }
}

function keep(kind: "match" | "review", id: string, replay: Replay): void {
  kept.delete(kind + id);
  kept.set(kind + id, replay);
  for (const name of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(name);
  try {
    const older = Object.keys(sessionStorage).filter((key) => key.startsWith(KEY + kind));
    for (const key of older) sessionStorage.removeItem(key);
    sessionStorage.setItem(KEY + kind + id, toBase64(replay));
  } catch {
    // With storage full or blocked, it can still be shown until a reload.
  }
}

function useOpen(): (path: string) => void {
  const { route } = useLocation();
  return isStandalone
    ? (path) => {
        location.hash = path;
      }
    : route;
}

export function useWatchMatch(): (replay: Replay) => void {
  const open = useOpen();
  return (replay) => {
    keep("match", "", replay);
    open(isStandalone ? "#replay" : sitePath("versus/replay"));
  };
}

/** The address gets an id for the replay as `local`, so that Back finds the right one. */
export function useReview(): (replay: Replay, query?: Query) => void {
  const open = useOpen();
  return (replay, query) => {
    const local = randomId().slice(0, 6);
    keep("review", local, replay);
    open(reviewPath({ local, ...query }));
  };
}
