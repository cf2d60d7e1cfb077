import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ContestScreen } from "#features/solo/contest/ContestScreen";
import type { TournamentView } from "#generated/types/protocol";
import { isCommand } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import type { Mode } from "./modes";
import { Playfield } from "./Playfield";
import { MOUSE_HELP, TOUCH_HELP } from "./pointer";
import { MAIN_ACTIONS, SandSettings } from "./SandSettings";
import { SandSolo } from "./solo";

export function SandContest({ first }: { first: TournamentView }): VNode {
  const [solo] = useState(() => new SandSolo(first.mode as Mode));
  return (
    <ContestScreen
      session={solo.session}
      first={first}
      settings={(close) => <SandSettings onClose={close} />}
      legend={
        <Legend
          actions={MAIN_ACTIONS.filter((action) => !isCommand(action))}
          touch={TOUCH_HELP}
          mouse={MOUSE_HELP}
        />
      }
    >
      <Playfield solo={solo} />
    </ContestScreen>
  );
}
