import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ContestScreen } from "#features/solo/contest/ContestScreen";
import type { TournamentView } from "#generated/types/protocol";
import { ACTIONS, isCommand } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import { BlocksSettings } from "./BlocksSettings";
import type { Mode } from "./modes";
import { Playfield } from "./Playfield";
import { BlocksSolo } from "./solo";
import { TOUCH_HELP } from "./touch";

export function BlocksContest({ first }: { first: TournamentView }): VNode {
  const [solo] = useState(() => new BlocksSolo(first.mode as Mode));
  return (
    <ContestScreen
      session={solo.session}
      first={first}
      settings={(close) => <BlocksSettings onClose={close} />}
      legend={
        <Legend actions={ACTIONS.filter((action) => !isCommand(action))} touch={TOUCH_HELP} />
      }
    >
      <Playfield solo={solo} />
    </ContestScreen>
  );
}
