import type { VNode } from "preact";
import { HintToggle } from "#features/solo/Hint";
import { SoloPause } from "#features/solo/SoloPause";
import { SoloResult } from "#features/solo/SoloResult";
import { SoloScreen } from "#features/solo/SoloScreen";
import { StartPanel } from "#features/solo/StartPanel";
import { useSession } from "#features/solo/useSession";
import { knownModeInAddress } from "#lib/address/query";
import { Legend } from "#lib/input/Legend";
import { modeName } from "#lib/site/games";
import { formatCount, formatMeasure, formatTime } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { sandText } from "#lib/text/sand";
import { Choice } from "#lib/ui/fields";
import type { Figure } from "#lib/ui/Stats";
import { hasHints, type Mode, VARIANT_OF } from "./modes";
import { options } from "./options";
import { Playfield } from "./Playfield";
import { MOUSE_HELP, TOUCH_HELP } from "./pointer";
import { MAIN_ACTIONS, SandSettings } from "./SandSettings";
import { SandSolo } from "./solo";

export function SandPage(): VNode {
  const solo = useSession(() => new SandSolo(knownModeInAddress(sandText.modes) ?? "classic"));
  const { session } = solo;
  const [mode, stage] = [session.mode.value, session.stage.value];
  const legend = <Legend actions={MAIN_ACTIONS} touch={TOUCH_HELP} mouse={MOUSE_HELP} />;
  const hints = hasHints(mode) && <HintToggle {...options.field("hints")} />;

  return (
    <SoloScreen session={session} settings={(close) => <SandSettings onClose={close} />}>
      <Playfield solo={solo} />
      {stage === "ready" && (
        <StartPanel
          session={session}
          modes={sandText.modes}
          mode={mode}
          variantOf={VARIANT_OF}
          legend={legend}
        >
          {(VARIANT_OF[mode] ?? mode) === "endless" && (
            <Choice
              label={sandText.difficulty}
              options={Object.entries(sandText.difficulties) as [Mode, string][]}
              value={mode}
              onChange={(difficulty) => session.chooseMode(difficulty)}
            />
          )}
          {hints}
        </StartPanel>
      )}
      {stage === "paused" && (
        <SoloPause session={session} legend={legend}>
          {hints}
        </SoloPause>
      )}
      {stage === "over" && <Result solo={solo} />}
    </SoloScreen>
  );
}

function Result({ solo: { session, presenter } }: { solo: SandSolo }): VNode | null {
  const { ending, tally, level, seconds_played, colours, clears, clears_left } =
    presenter.status.value;
  if (!ending) return null;
  const result = session.board.engine.result();
  const headline: Figure = result
    ? [clears_left === null ? playText.score : playText.time, formatMeasure(result)]
    : [sandText.clearsToGo, clears_left ?? 0];
  return (
    <SoloResult
      session={session}
      title={sandText.endings[ending]}
      headline={headline}
      isLost={ending === "buried"}
      figures={[
        [playText.level, level],
        [playText.pieces, tally.pieces],
        [playText.time, formatTime(seconds_played * 1000)],
        colours ? [sandText.clears, clears] : [sandText.grains, formatCount(tally.grains_cleared)],
        [sandText.topCombo, `×${tally.best_combo}`],
        [playText.mode, modeName(session.mode.value)],
      ]}
    />
  );
}
