// The door of a room: it finds the game, and seats the visitor if there is a seat.

import { Eye } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { OnlineGame, RoomGame } from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import { ban, identify } from "#lib/api/identity";
import { refreshInvites } from "#lib/api/invites";
import { useRoomChat } from "#lib/chat/chatFocus";
import { findGame } from "#lib/listings/codes";
import { listingOf, namesOf, seatOf } from "#lib/listings/listing";
import { computerPath, gamePath, lobbyPath } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { messageOf } from "#lib/text/format";
import { Button, LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Waiting } from "#lib/ui/Waiting";

const RETRY_MS = 2_000;

type Door =
  | { readonly state: "opening"; readonly delay?: string }
  | { readonly state: "shut"; readonly why: string }
  | { readonly state: "full" | "open"; readonly game: RoomGame };

async function enter(code: string, onlyWatching: boolean): Promise<Door> {
  // The invitation is right from its first frame, when someone may already be scanning it.
  const [player, game] = await Promise.all([identify(), findGame(code), refreshInvites()]);
  const listing = listingOf(game);
  if (seatOf(listing, player.id) || onlyWatching || game.status === "finished") {
    return { state: "open", game };
  }
  if (game.status === "playing" || listing.freeSeats === 0) return { state: "full", game };
  try {
    return {
      state: "open",
      game: await call(`POST ${listing.route}/join`, { path: { id: game.id } }),
    };
  } catch (error) {
    const wasOutrun = error instanceof ApiError && /room_full|game_over/.test(error.code);
    if (wasOutrun) return enter(game.id, false);
    throw error;
  }
}

interface RoomLoaderProps {
  /** A game's id or a room's number. */
  readonly code: string;
  /** Where to send a visitor whose room is not found. */
  readonly lobby: OnlineGame;
  /** Key it by the game's id. The last game stays until a rematch has opened, so typing goes on. */
  readonly children: (game: RoomGame) => ComponentChildren;
}

export function RoomLoader({ code, lobby, children }: RoomLoaderProps): VNode {
  const [door, setDoor] = useState<Door>({ state: "opening" });
  const { query, route } = useLocation();
  const onlyWatching = "watch" in query;

  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    async function knock(): Promise<void> {
      const answer = await enter(code, onlyWatching).catch((error: unknown): Door => {
        const isTemporary = error instanceof ApiError && error.isTemporary;
        const why = messageOf(error);
        return isTemporary ? { state: "opening", delay: why } : { state: "shut", why };
      });
      if (!isWanted) return;
      if (answer.state === "opening") timer = setTimeout(knock, RETRY_MS);
      // A room's number passes to other games, so the address becomes this game's own.
      const found = "game" in answer && listingOf(answer.game);
      if (found && gamePath(found.game, found.id) !== gamePath(lobby, code)) {
        route(gamePath(found.game, found.id, { watch: onlyWatching }), true);
      } else {
        setDoor(answer);
      }
    }
    void knock();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, onlyWatching]);

  useRoomChat();

  const toLobby = (
    <LinkButton href={lobbyPath("game" in door ? listingOf(door.game).game : lobby)}>
      Go to the lobby
    </LinkButton>
  );
  if (ban.value) {
    return (
      <MessagePage title="Online play is closed to you" text={ban.value}>
        <LinkButton tone="primary" href={computerPath(lobby)}>
          Play the computer
        </LinkButton>
        <LinkButton href={ROOT}>See all games</LinkButton>
      </MessagePage>
    );
  }
  switch (door.state) {
    case "open":
      return <>{children(door.game)}</>;
    case "opening":
      return (
        <MessagePage title="Opening the room" text={door.delay ?? "One moment."}>
          <Waiting />
          {door.delay && toLobby}
        </MessagePage>
      );
    case "shut":
      return (
        <MessagePage title="This room won't open" text={door.why}>
          {toLobby}
        </MessagePage>
      );
    case "full": {
      const { game, id, players, freeSeats } = listingOf(door.game);
      const names = new Intl.ListFormat("en-GB").format(namesOf(players));
      return (
        <MessagePage
          title={freeSeats > 0 ? "This match has started" : "This room is full"}
          text={`${names} are playing.`}
        >
          <Button
            tone="primary"
            icon={Eye}
            onClick={() => route(gamePath(game, id, { watch: true }), true)}
          >
            Watch as a spectator
          </Button>
          {toLobby}
        </MessagePage>
      );
    }
  }
}
