import { useEffect, useReducer } from "preact/hooks";
import type { LiveList } from "#generated/types/protocol";
import { useLive } from "#lib/api/useLive";
import type { Loaded } from "#lib/api/useLoaded";
import { socket } from "./socket";
import { listTopic } from "./topics";

/** Reads something, and again whenever `key` changes or the server says that its list may have. */
export function useLiveList<T>(list: LiveList, key: string, load: () => Promise<T>): Loaded<T> {
  const [revision, invalidate] = useReducer((count: number, _: unknown) => count + 1, 0);
  useEffect(() => {
    const subscription = socket.subscribe(listTopic(list), {
      onWatch: () => invalidate(list),
      onMessage: ({ type }) => type === "list_changed" && invalidate(list),
    });
    return () => subscription.close();
  }, [list]);
  const loaded = useLive(key, revision, async () => ({ key, found: await load() }));
  return { ...loaded, value: loaded.value?.key === key ? loaded.value.found : undefined };
}
