import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OpenRoom } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { showRoomNumber } from "#lib/listings/codes";
import { mention } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { gamePath } from "#lib/site/paths";
import { facts } from "#lib/text/format";
import { list } from "#lib/text/grammar";
import { hostText } from "#lib/text/host";
import { LinkButton } from "#lib/ui/Button";
import { FormDialog } from "#lib/ui/FormDialog";
import { Pending } from "#lib/ui/Pending";
import { act, useConsole } from "../news";
import { Row } from "../Row";

const text = hostText.rooms;

export function Rooms(): VNode {
  const loaded = useConsole(() => call("GET /host/rooms"));
  const [chosen, choose] = useState<OpenRoom>();
  return (
    <section class="card stack" aria-label={text.title}>
      <h2 class="caption">{text.title}</h2>
      <Pending loaded={loaded} />
      {loaded.value?.rooms.length === 0 && <p class="muted">{text.none}</p>}
      <ul class="console-list">
        {loaded.value?.rooms.map((room) => (
          <Row
            key={room.id}
            title={<span class="one-line">{list(room.players.map(mention))}</span>}
            detail={facts(titleOf(room.game), text.status[room.status], showRoomNumber(room.room))}
            game={room.game}
            onClick={() => choose(room)}
          />
        ))}
      </ul>
      {chosen && <RoomDialog room={chosen} onClose={() => choose(undefined)} />}
    </section>
  );
}

export function RoomDialog({ room, onClose }: { room: OpenRoom; onClose: () => void }): VNode {
  return (
    <FormDialog
      title={text.number(showRoomNumber(room.room))}
      action={text.close}
      isDangerous
      // By its number, which follows the room to any rematch that has begun since.
      onSubmit={() =>
        act(call("DELETE /host/rooms/{id}", { path: { id: room.room } })).then(onClose)
      }
      onClose={onClose}
      alternative={
        <LinkButton icon={Eye} href={gamePath(room.game, room.id, "watch")}>
          {text.watch}
        </LinkButton>
      }
    >
      <p class="quoted">{facts(titleOf(room.game), list(room.players.map(mention)))}</p>
      <p class="muted">{text.closeNote}</p>
    </FormDialog>
  );
}
