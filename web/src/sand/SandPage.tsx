import type { VNode } from "preact";
import { HintToggle } from "#shared/computer/Hint";
import { formatCount, formatTime } from "#shared/format";
import { Legend } from "#shared/input/Legend";
import { knownModeInAddress } from "#shared/play/address";
import { SoloPause } from "#shared/play/SoloPause";
import { SoloResult } from "#shared/play/SoloResult";
import { SoloScreen } from "#shared/play/SoloScreen";
import { StartPanel } from "#shared/play/StartPanel";
import { useSession } from "#shared/play/useSession";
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
