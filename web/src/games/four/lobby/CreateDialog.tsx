import type { VNode } from "preact";
import * as v from "valibot";
import { RoomDialog } from "#features/lobby/RoomDialog";
import { FOUR_CLOCKS } from "#generated/types/constants";
import type { NewFourGame } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { flag, stored } from "#lib/storage/stored";
import { fourText } from "#lib/text/four";
import { Choice } from "#lib/ui/fields";

const CLOCKS = ["none", ...FOUR_CLOCKS] as const;
const STARTERS = ["creator", "opponent", "random"] as const;

const choices = stored("four-room", {
  public: flag(true),
  clock: v.fallback(v.picklist(CLOCKS), "none"),
  starts: v.fallback(v.picklist(STARTERS), "creator"),
});

export function CreateDialog({ onClose }: { onClose: () => void }): VNode {
  const { clock } = choices.value;
  const options: NewFourGame = { ...choices.value, clock: clock === "none" ? null : clock };
  return (
    <RoomDialog
      choices={choices}
      create={(idempotencyKey) => call("POST /four/games", { body: options, idempotencyKey })}
      onClose={onClose}
    >
      <Choice
        captioned
        label={fourText.lobby.clock}
        options={CLOCKS.map((clock) => [clock, clock === "none" ? fourText.lobby.noClock : clock])}
        {...choices.field("clock")}
      />
      <Choice
        captioned
        label={fourText.lobby.whoStarts}
        options={STARTERS.map((starter) => [starter, fourText.lobby.starters[starter]])}
        {...choices.field("starts")}
      />
    </RoomDialog>
  );
}
