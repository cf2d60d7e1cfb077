import { Eye } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { OnlineGame, RoomGame } from "#generated/types/protocol";
import { isTemporary } from "#lib/api/api";
import { ban } from "#lib/api/identity";
import { useRoomChat } from "#lib/chat/chatFocus";
import { listingOf, namesOf } from "#lib/listings/listing";
import { computerPath, gamePath, lobbyPath } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { messageOf } from "#lib/text/format";
import { roomText } from "#lib/text/room";
import { Button, LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Waiting } from "#lib/ui/Waiting";
import { type Entry, enterRoom } from "./entry";

const RETRY_MS = 2_000;

interface RoomLoaderProps {
  /** A game's id or a room's number. */
  readonly code: string;
  /** Where to send a visitor whose room is not found. */
  readonly lobby: OnlineGame;
  /** Key it by the game's id. The last game stays until a rematch has opened, so typing goes on. */
  readonly children: (game: RoomGame) => ComponentChildren;
}

/** Enters a room, or says why it cannot. */
export function RoomLoader({ code, lobby, children }: RoomLoaderProps): VNode {
  const [{ entry, error }, setLoaded] = useState<{ entry?: Entry; error?: unknown }>({});
  const { query, route } = useLocation();
  const mode = (["watch", "result"] as const).find((mode) => mode in query);

  useEffect(() => {
    let timer: number | undefined;
    let isWanted = true;
    function onEntered(entry: Entry): void {
      if (!isWanted) return;
      const { game, id } = listingOf(entry.game);
      // A room's number passes to other rooms in time, so the address becomes this game's own.
      if (gamePath(game, id) === gamePath(lobby, code)) setLoaded({ entry });
      else route(gamePath(game, id, entry.mode), true);
    }
    function onFailed(error: unknown): void {
      if (!isWanted) return;
      if (isTemporary(error)) timer = setTimeout(load, RETRY_MS);
      setLoaded({ error });
    }
    const load = (): void => void enterRoom(code, mode).then(onEntered, onFailed);
    load();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, mode]);

  useRoomChat();

  const listing = entry && listingOf(entry.game);
  const toLobby = (
    <LinkButton href={lobbyPath(listing?.game ?? lobby)}>{roomText.toLobby}</LinkButton>
  );
  if (ban.value) {
    return (
      <MessagePage title={commonText.onlineClosed} text={ban.value}>
        <LinkButton tone="primary" href={computerPath(lobby)}>
          {roomText.playComputer}
        </LinkButton>
        <LinkButton href={ROOT}>{commonText.seeAllGames}</LinkButton>
      </MessagePage>
    );
  }
  if (!listing) {
    const isOpening = !error || isTemporary(error);
    return (
      <MessagePage
        title={isOpening ? roomText.opening : roomText.cannotOpen}
        text={error ? messageOf(error) : roomText.oneMoment}
      >
        {isOpening && <Waiting />}
        {Boolean(error) && toLobby}
      </MessagePage>
    );
  }
  if (!entry.isFull) return <>{children(entry.game)}</>;
  const watch = (): void => route(gamePath(listing.game, listing.id, "watch"), true);
  return (
    <MessagePage
      title={listing.freeSeats > 0 ? roomText.started : roomText.full}
      text={roomText.arePlaying(namesOf(listing.players))}
    >
      <Button tone="primary" icon={Eye} onClick={watch}>
        {roomText.watch}
      </Button>
      {toLobby}
    </MessagePage>
  );
}
