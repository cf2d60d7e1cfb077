import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { RoomGame } from "#generated/types/protocol";
import { identify } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { listingOf } from "#lib/listings/listing";
import { randomId } from "#lib/random/random";
import { gamePath } from "#lib/site/paths";
import type { Stored } from "#lib/storage/stored";
import { lobbyText } from "#lib/text/lobby";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Choice } from "#lib/ui/fields";
import { Problem } from "#lib/ui/Problem";

interface RoomDialogProps {
  readonly choices: Stored<{ public: boolean }>;
  readonly create: (idempotencyKey: string) => Promise<RoomGame>;
  readonly onClose: () => void;
  /** The game's own choices. */
  readonly children: ComponentChildren;
}

export function RoomDialog({ choices, create, onClose, children }: RoomDialogProps): VNode {
  const { route } = useLocation();
  const { busy, problem, run } = useRequest();
  const isPublic = choices.value.public;
  // If the answer is lost, a second try finds the same room and does not open another.
  const key = useMemo(randomId, [choices.value]);

  async function open(): Promise<void> {
    await identify();
    const { game, id } = listingOf(await create(key));
    route(gamePath(game, id));
  }

  return (
    <Dialog title={lobbyText.createRoomTitle} onClose={onClose}>
      <Choice
        captioned
        label={lobbyText.whoCanJoin}
        options={[
          ["public", lobbyText.public],
          ["private", lobbyText.private],
        ]}
        value={isPublic ? "public" : "private"}
        onChange={(choice) => choices.update({ public: choice === "public" })}
      />
      <p class="muted">{isPublic ? lobbyText.publicMeans : lobbyText.privateMeans}</p>
      {children}
      <Problem text={problem} />
      <Button tone="primary" disabled={busy} onClick={() => run(open)}>
        {lobbyText.openRoom}
      </Button>
    </Dialog>
  );
}
