import type { Lobby, LobbyChange } from "#generated/types/protocol";

/** Returns the lobby with a change applied, and each list in the server's order. */
export function applyChange(lobby: Lobby, { gone, added }: LobbyChange): Lobby {
  const goneIds = new Set(gone);
  const merge = <Entry extends { id: string }>(old: Entry[], fresh: Entry[]): Entry[] => [
    ...old.filter(({ id }) => !goneIds.has(id)),
    ...fresh,
  ];
  return {
    ...added,
    waiting: merge(lobby.waiting, added.waiting).sort(newestFirst),
    playing: merge(lobby.playing, added.playing).sort(newestFirst),
    waiting_matches: merge(lobby.waiting_matches, added.waiting_matches).sort(newestFirst),
    playing_matches: merge(lobby.playing_matches, added.playing_matches).sort(newestFirst),
    online: merge(lobby.online, added.online).sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}

function newestFirst(a: { created_at: number }, b: { created_at: number }): number {
  return b.created_at - a.created_at;
}
