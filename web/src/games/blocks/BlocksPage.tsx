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
import { Button, IconButton } from "#lib/ui/Button";
import { Slider } from "#lib/ui/fields";
import { BlocksSettings } from "./BlocksSettings";
import { FieldLink, FieldPicker } from "./FieldPicker";
import { GhostToggle } from "./GhostBoard";
import { ENDINGS, MODES, type Mode } from "./modes";
import { options } from "./options";
import { Playfield } from "./Playfield";
import { RETRO_ACTIONS, RETRO_TOUCH_HELP, RetroSheet } from "./RetroSheet";
import { BlocksSession } from "./session";
import { TOUCH_HELP } from "./touch";

export function BlocksPage(): VNode {
  const session = useSession(() => new BlocksSession(knownModeInAddress(MODES) ?? "marathon"));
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

  const tool = isRetro ? <IconButton icon={MenuIcon} label="Menu" onClick={openMenu} /> : undefined;
  return (
    <SoloScreen session={session} tool={tool} settings={settings}>
      {isRetro ? <RetroSheet session={session} /> : <Playfield session={session} />}
      {stage === "ready" && showsPanels && <Menu session={session} />}
      {stage === "paused" && showsPanels && (
        <SoloPause session={session} legend={<Controls mode={mode} />}>
          {mode === "practice" && (
            <HintToggle value={options.value.hints} onChange={(on) => session.showHints(on)} />
          )}
          {mode === "practice" && <FieldLink session={session} />}
        </SoloPause>
      )}
      {stage === "over" && !isRetro && <Result session={session} />}
    </SoloScreen>
  );
}

function Controls({ mode }: { mode: Mode }): VNode {
  if (mode === "retro") return <Legend actions={RETRO_ACTIONS} touch={RETRO_TOUCH_HELP} />;
  const actions = ACTIONS.filter((action) => action !== "undo" || mode === "practice");
  return <Legend actions={actions} touch={TOUCH_HELP} />;
}

function Menu({ session }: { session: BlocksSession }): VNode {
  const mode = session.mode.value;
  return (
    <StartPanel session={session} modes={MODES} mode={mode} legend={<Controls mode={mode} />}>
      {mode === "marathon" && (
        <Slider
          label="Start at level"
          min={1}
          max={TOP_START_LEVEL}
          value={options.value.startLevel}
          onChange={(startLevel) => {
            options.update({ startLevel });
            session.reset();
          }}
        />
      )}
      {mode === "sprint" && <GhostToggle ghost={session.ghost} />}
      {mode === "practice" && <FieldPicker session={session} />}
    </StartPanel>
  );
}

function Result({ session }: { session: BlocksSession }): VNode | null {
  const view = session.view.value;
  const mode = session.mode.value;
  if (view.phase.type !== "over") return null;
  const fellShort = view.rows_left !== null && view.result === null;
  return (
    <SoloResult
      session={session}
      title={ENDINGS[view.phase.ending]}
      headline={fellShort ? ["Rows to go", view.rows_left ?? 0] : MODES[mode].main(view)}
      figures={MODES[mode].summary.map((read) => read(view))}
    >
      {mode === "practice" && (
        <Button icon={Undo2} onClick={(event) => session.undo(event.timeStamp)}>
          Undo
        </Button>
      )}
    </SoloResult>
  );
}
