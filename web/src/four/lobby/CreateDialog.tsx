import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import * as v from "valibot";
import type { FourGame, NewFourGame } from "#generated/types/protocol";
import { call } from "#shared/net/api";
import { identify } from "#shared/net/identity";
import { useRequest } from "#shared/net/useRequest";
import { gamePath } from "#shared/online/rooms";
import { flag, stored } from "#shared/settings/stored";
import { Button } from "#shared/ui/Button";
import { Dialog } from "#shared/ui/Dialog";
import { Choice } from "#shared/ui/fields";

const CLOCKS = ["none", "1+2", "3+2", "10+0"] as const;

const choices = stored("four-room", {
  public: flag(true),
  clock: v.fallback(v.picklist(CLOCKS), "none"),
  starts: v.fallback(v.picklist(["creator", "opponent", "random"]), "creator"),
});

export function CreateDialog({ onClose }: { onClose: () => void }): VNode {
  const { route } = useLocation();
  const { busy, problem, run } = useRequest();
  const { clock, starts, public: isPublic } = choices.value;

  async function create(): Promise<void> {
    const options: NewFourGame = {
      public: isPublic,
      starts,
      clock: clock === "none" ? null : clock,
    };
    await identify();
    route(gamePath((await call<FourGame>("POST", "four/games", options)).id));
  }

  return (
    <Dialog title="Create a room" onClose={onClose}>
      <Choice
        captioned
        label="Who can join"
        options={[
          ["public", "Public"],
          ["private", "Private"],
        ]}
        value={isPublic ? "public" : "private"}
        onChange={(choice) => choices.update({ public: choice === "public" })}
      />
      <p class="muted">
        {isPublic ? "Listed in the lobby, for anyone." : "Only those with its link or number."}
      </p>
      <Choice
        captioned
        label="Clock: minutes + seconds a move"
        options={CLOCKS.map((clock) => [clock, clock === "none" ? "None" : clock])}
        value={clock}
        onChange={(clock) => choices.update({ clock })}
      />
      <Choice
        captioned
        label="Who starts"
        options={[
          ["creator", "Me"],
          ["opponent", "Opponent"],
          ["random", "Random"],
        ]}
        value={starts}
        onChange={(starts) => choices.update({ starts })}
      />
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      <Button tone="primary" disabled={busy} onClick={() => run(create)}>
        Open the room
      </Button>
    </Dialog>
  );
}
