// The door of a room: it finds the game, and seats the visitor if there is a seat.

import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { FourGame } from "#generated/types/protocol";
import { messageOf } from "#shared/format";
import { ApiError, call } from "#shared/net/api";
import { identify } from "#shared/net/identity";
import { findGame, gamePath, watchPath } from "#shared/online/rooms";
import { Waiting } from "#shared/online/Waiting";
import { Button, LinkButton } from "#shared/ui/Button";
import { MessagePage } from "#shared/ui/MessagePage";
import { SIDES, sideOf } from "../sides";
import { nameOf } from "../wording";
import { OnlineGame } from "./OnlineGame";

const RETRY_MS = 2_000;

type Door =
  | { readonly state: "opening"; readonly delay?: string }
  | { readonly state: "shut"; readonly why: string }
  | { readonly state: "full" | "open"; readonly game: FourGame };

async function enter(code: string, onlyWatching: boolean): Promise<Door> {
  const [player, game] = await Promise.all([identify(), findGame(code)]);
  const isSeated = sideOf(game, player.id) !== undefined;
  if (isSeated || onlyWatching || game.status === "finished") return { state: "open", game };
  if (game.status === "playing") return { state: "full", game };
  try {
    return { state: "open", game: await call("POST", `four/games/${game.id}/join`, {}) };
  } catch (error) {
    const wasOutrun = error instanceof ApiError && /room_full|game_over/.test(error.code);
    if (wasOutrun) return enter(game.id, false);
    throw error;
  }
}

export function RoomPage({ id }: { id: string }): VNode {
  // The key gives a rematch, which changes only the address, a fresh start.
  return <Doorway key={id} code={id} />;
}

function Doorway({ code }: { code: string }): VNode {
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
      if ("game" in answer && answer.game.id !== code) {
        route((onlyWatching ? watchPath : gamePath)(answer.game.id), true);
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

  const toLobby = <LinkButton href="/four">Go to the lobby</LinkButton>;
  switch (door.state) {
    case "open":
      return <OnlineGame first={door.game} />;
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
      const names = SIDES.map((side) => nameOf(door.game, side)).join(" and ");
      return (
        <MessagePage title="This room is full" text={`${names} are playing.`}>
          <Button tone="primary" icon={Eye} onClick={() => route(watchPath(door.game.id), true)}>
            Watch as a spectator
          </Button>
          {toLobby}
        </MessagePage>
      );
    }
  }
}
