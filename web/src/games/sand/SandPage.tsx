import type { VNode } from "preact";
import { HintToggle } from "#features/solo/Hint";
import { SoloPause } from "#features/solo/SoloPause";
import { SoloResult } from "#features/solo/SoloResult";
import { SoloScreen } from "#features/solo/SoloScreen";
import { StartPanel } from "#features/solo/StartPanel";
import { useSession } from "#features/solo/useSession";
import { knownModeInAddress } from "#lib/address/query";
import { Legend } from "#lib/input/Legend";
import { formatCount, formatTime } from "#lib/text/format";
import { ENDINGS, MODES } from "./modes";
import { options } from "./options";
import { MOUSE_HELP, TOUCH_HELP } from "./pointer";
import { Sandbox } from "./Sandbox";
import { MAIN_ACTIONS, SandSettings } from "./SandSettings";
import { SandSession } from "./session";

export function SandPage(): VNode {
  const session = useSession(() => new SandSession(knownModeInAddress(MODES) ?? "classic"));

  const [mode, stage] = [session.mode.value, session.stage.value];
  const legend = <Legend actions={MAIN_ACTIONS} touch={TOUCH_HELP} mouse={MOUSE_HELP} />;
  const hints = mode === "zen" && <HintToggle {...options.field("hints")} />;

  return (
    <SoloScreen session={session} settings={(close) => <SandSettings onClose={close} />}>
      <Sandbox session={session} />
      {stage === "ready" && (
        <StartPanel session={session} modes={MODES} mode={mode} legend={legend}>
          {hints}
        </StartPanel>
      )}
      {stage === "paused" && (
        <SoloPause session={session} legend={legend}>
          {hints}
        </SoloPause>
      )}
      {stage === "over" && <Result session={session} />}
    </SoloScreen>
  );
}

function Result({ session }: { session: SandSession }): VNode | null {
  const { ending, tally, level, seconds_played } = session.status.value;
  if (!ending) return null;
  return (
    <SoloResult
      session={session}
      title={ENDINGS[ending]}
      headline={["Score", formatCount(tally.score)]}
      figures={[
        ["Level", level],
        ["Pieces", tally.pieces],
        ["Time", formatTime(seconds_played * 1000)],
        ["Grains", formatCount(tally.grains_cleared)],
        ["Top combo", `×${tally.best_combo}`],
        ["Mode", MODES[session.mode.value].name],
      ]}
    />
  );
}
