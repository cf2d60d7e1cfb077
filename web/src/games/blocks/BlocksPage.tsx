import { Menu as MenuIcon, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HintToggle } from "#features/solo/Hint";
import { SoloPause } from "#features/solo/SoloPause";
import { SoloResult } from "#features/solo/SoloResult";
import { SoloScreen } from "#features/solo/SoloScreen";
import { StartPanel } from "#features/solo/StartPanel";
import { useSession } from "#features/solo/useSession";
import { TOP_START_LEVEL } from "#generated/types/constants";
import { knownModeInAddress } from "#lib/address/query";
import { ACTIONS } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import { blocksText } from "#lib/text/blocks";
import { commonText } from "#lib/text/common";
import { controlsText } from "#lib/text/controls";
import { Button, IconButton } from "#lib/ui/Button";
import { Slider } from "#lib/ui/fields";
import { BlocksSettings } from "./BlocksSettings";
import { FieldLink, FieldPicker } from "./FieldPicker";
import { GhostToggle } from "./GhostBoard";
import { MODES, type Mode } from "./modes";
import { options } from "./options";
import { Playfield } from "./Playfield";
import { RETRO_ACTIONS, RETRO_TOUCH_HELP, RetroSheet } from "./RetroSheet";
import { BlocksSolo } from "./solo";
import { TOUCH_HELP } from "./touch";

export function BlocksPage(): VNode {
  const solo = useSession(() => new BlocksSolo(knownModeInAddress(MODES) ?? "marathon"));
  const { session } = solo;
  const [mode, stage] = [session.mode.value, session.stage.value];
  const isRetro = mode === "retro";
  // Retro has buttons of its own, and shows the usual panels only when asked.
  const [menuWanted, setMenuWanted] = useState(!isRetro);

  function settings(close: () => void): VNode {
    function apply(): void {
      close();
      // The game behind the start panel was made with the old settings.
      if (stage === "ready") session.reset();
    }
    return <BlocksSettings onClose={apply} />;
  }

  function openMenu(): void {
    setMenuWanted(true);
    if (stage === "over") session.reset();
    else session.pause();
  }

  useEffect(() => {
    if (stage === "playing" || stage === "watching" || !isRetro) setMenuWanted(!isRetro);
  }, [stage, isRetro]);
  const showsPanels = !isRetro || menuWanted;

  const tool = isRetro ? (
    <IconButton icon={MenuIcon} label={commonText.menu} onClick={openMenu} />
  ) : undefined;
  return (
    <SoloScreen session={session} tool={tool} settings={settings}>
      {isRetro ? <RetroSheet solo={solo} /> : <Playfield solo={solo} />}
      {stage === "ready" && showsPanels && <Menu solo={solo} />}
      {stage === "paused" && showsPanels && (
        <SoloPause session={session} legend={<Controls mode={mode} />}>
          {mode === "practice" && (
            <HintToggle value={options.value.hints} onChange={(on) => solo.showHints(on)} />
          )}
          {mode === "practice" && <FieldLink solo={solo} />}
        </SoloPause>
      )}
      {stage === "over" && !isRetro && <Result solo={solo} />}
    </SoloScreen>
  );
}

function Controls({ mode }: { mode: Mode }): VNode {
  if (mode === "retro") return <Legend actions={RETRO_ACTIONS} touch={RETRO_TOUCH_HELP} />;
  const actions = ACTIONS.filter((action) => action !== "undo" || mode === "practice");
  return <Legend actions={actions} touch={TOUCH_HELP} />;
}

function Menu({ solo }: { solo: BlocksSolo }): VNode {
  const { session } = solo;
  const mode = session.mode.value;
  return (
    <StartPanel
      session={session}
      modes={blocksText.modes}
      mode={mode}
      legend={<Controls mode={mode} />}
    >
      {mode === "marathon" && (
        <Slider
          label={blocksText.startLevel}
          min={1}
          max={TOP_START_LEVEL}
          value={options.value.startLevel}
          onChange={(startLevel) => {
            options.update({ startLevel });
            session.reset();
          }}
        />
      )}
      {mode === "sprint" && <GhostToggle ghost={solo.ghost} />}
      {mode === "practice" && <FieldPicker solo={solo} />}
    </StartPanel>
  );
}

function Result({ solo }: { solo: BlocksSolo }): VNode | null {
  const { session, presenter } = solo;
  const [view, mode] = [presenter.view.value, session.mode.value];
  if (view.phase.type !== "over") return null;
  const fellShort = view.rows_left !== null && view.result === null;
  return (
    <SoloResult
      session={session}
      title={blocksText.endings[view.phase.ending]}
      headline={fellShort ? [blocksText.rowsToGo, view.rows_left ?? 0] : MODES[mode].main(view)}
      figures={MODES[mode].summary.map((read) => read(view))}
    >
      {mode === "practice" && (
        <Button icon={Undo2} onClick={(event) => solo.undo(event.timeStamp)}>
          {controlsText.actions.undo}
        </Button>
      )}
    </SoloResult>
  );
}
