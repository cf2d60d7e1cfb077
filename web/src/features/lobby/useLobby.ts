import { useEffect, useState } from "preact/hooks";
import type { History, Lobby, Profile } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { Chat } from "#lib/chat/chat";
import { type Listing, listingOf } from "#lib/listings/listing";
import { Socket } from "#lib/socket/socket";
import { applyChange } from "./changes";

interface LiveLobby {
  readonly lobby: Lobby | undefined;
  readonly ownGames: readonly Listing[];
  readonly profile: Profile | undefined;
  readonly chat: Chat;
  /** Why the lobby is not live, if it is not. */
  readonly trouble: string | undefined;
}

/** The lobby, kept up to date for as long as the component lives. */
export function useLobby(): LiveLobby {
  const [lobby, setLobby] = useState<Lobby>();
  const [ownGames, setOwnGames] = useState<readonly Listing[]>([]);
  const [profile, setProfile] = useState<Profile>();
  const [chat] = useState(() => new Chat("lobby/chat", "lobby"));
  const [socket, setSocket] = useState<Socket>();

  useEffect(() => {
    // One after another, so that an older answer cannot overwrite a newer.
    let loading = Promise.resolve();
    function loadOwn(): void {
      loading = loading
        .then(async () => {
          const { games, matches } = await call<History>("GET", "session/games");
          setOwnGames([...matches, ...games].map(listingOf));
          setProfile(await call("GET", `players/${me.value?.id}`));
        })
        .catch(() => socket.startOver());
    }
    const socket = new Socket({
      opened() {
        chat.startAfresh();
        socket.send({ type: "watch_lobby_changes" });
      },
      received(message) {
        chat.receive(message);
        if (message.type === "lobby") setLobby(message.lobby);
        else if (message.type === "lobby_change")
          setLobby((last) => last && applyChange(last, message.change));
        else if (message.type === "own_games_changed") loadOwn();
        else if (message.type === "error") socket.startOver();
      },
    });
    setSocket(socket);
    return () => socket.close();
  }, [chat]);

  return { lobby, ownGames, profile, chat, trouble: socket?.trouble.value };
}
