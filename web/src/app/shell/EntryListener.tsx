import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isPlayingOnline } from "#features/room/recentMatch";
import type { TournamentEntry } from "#generated/types/protocol";
import { useLoaded } from "#lib/api/useLoaded";
import { socket } from "#lib/socket/socket";
import { ENTRIES_TOPIC } from "#lib/socket/topics";

/** Listens for what the player is to do in their tournaments. The rest is fetched once they are in one. */
export function EntryListener(): VNode | null {
  const [entries, setEntries] = useState<readonly TournamentEntry[]>([]);
  useEffect(() => {
    const subscription = socket.subscribe(ENTRIES_TOPIC, {
      onMessage: (message) => message.type === "entries" && setEntries(message.entries),
    });
    return () => subscription.close();
  }, []);
  return entries.length > 0 ? <LazyFollower entries={entries} /> : null;
}

function LazyFollower({ entries }: { entries: readonly TournamentEntry[] }): VNode | null {
  const { value: code } = useLoaded("", () => import("#features/tournaments/EntryFollower"));
  return code ? <code.EntryFollower entries={entries} isInMatch={isPlayingOnline.value} /> : null;
}
