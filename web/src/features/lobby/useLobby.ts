import { useEffect, useState } from "preact/hooks";
import type { Lobby, Profile } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { Chat } from "#lib/chat/chat";
import { type Listing, listingOf } from "#lib/listings/listing";
import { socket } from "#lib/socket/socket";
import { LOBBY_TOPIC } from "#lib/socket/topics";
import { applyChange } from "./changes";

interface LiveLobby {
  readonly lobby: Lobby | undefined;
  readonly ownGames: readonly Listing[];
  readonly profile: Profile | undefined;
  readonly chat: Chat;
  /** Why the lobby is not live, if it is not. */
  readonly problem: string | undefined;
}

/** The lobby, kept up to date for as long as the component lives. */
export function useLobby(): LiveLobby {
  const [lobby, setLobby] = useState<Lobby>();
  const [ownGames, setOwnGames] = useState<readonly Listing[]>([]);
  const [profile, setProfile] = useState<Profile>();
  const [chat] = useState(() => new Chat());

  useEffect(() => {
    let isMounted = true;
    // One after another, so that an older answer cannot overwrite a newer.
    let loading = Promise.resolve();
    async function loadOwn(): Promise<void> {
      const { games, matches } = await call("GET /session/games");
      setOwnGames([...matches, ...games].map(listingOf));
      if (me.value) setProfile(await call("GET /players/{id}", { path: { id: me.value.id } }));
    }
    const subscription = socket.subscribe(LOBBY_TOPIC, {
      onWatch: () => chat.startAfresh(),
      onMessage(message) {
        chat.receive(message);
        if (message.type === "lobby") {
          setLobby(message.lobby);
        } else if (message.type === "lobby_change") {
          setLobby((last) => last && applyChange(last, message.change));
        } else if (message.type === "own_games_changed") {
          // A new connection begins with this message, and so tries again.
          loading = loading.then(loadOwn).catch(() => void (isMounted && socket.startOver()));
        }
      },
    });
    return () => {
      isMounted = false;
      subscription.close();
    };
  }, [chat]);

  return { lobby, ownGames, profile, chat, problem: socket.connectionProblem.value };
}
