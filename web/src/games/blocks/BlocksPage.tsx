import { Dumbbell, Menu as MenuIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HintToggle } from "#features/solo/Hint";
import { SoloPause } from "#features/solo/SoloPause";
import { SoloScreen } from "#features/solo/SoloScreen";
import { StartPanel } from "#features/solo/StartPanel";
import { useSession } from "#features/solo/useSession";
import { TOP_START_LEVEL } from "#generated/types/constants";
import { knownModeInAddress } from "#lib/address/query";
import { useLoaded } from "#lib/api/useLoaded";
import { ACTIONS, isForPractice } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import { drillsPath } from "#lib/site/paths";
import { blocksText } from "#lib/text/blocks";
import { commonText } from "#lib/text/common";
import { IconButton, LinkButton } from "#lib/ui/Button";
import { Choice, Slider } from "#lib/ui/fields";
import { Pending } from "#lib/ui/Pending";
import { BlocksResult } from "./BlocksResult";
import { BlocksSettings } from "./BlocksSettings";
import { FieldLink, FieldPicker } from "./FieldPicker";
import { GhostToggle } from "./GhostBoard";
import { LENGTHS, MODES, type Mode, VARIANT_OF } from "./modes";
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

  const hasLab = mode === "practice" && stage !== "watching";
  const lab = useLoaded(String(hasLab), async () =>
    hasLab ? (await import("./lab/Lab")).openLab(solo) : null,
  );
  const footer = hasLab && stage !== "ready" && (
    <section class="lab-bar" aria-label={blocksText.lab} inert={stage !== "playing"}>
      {lab.value?.tools ?? <Pending loaded={lab} />}
    </section>
  );

  const tool = isRetro ? (
    <IconButton icon={MenuIcon} label={commonText.menu} onClick={openMenu} />
  ) : undefined;
  return (
    <SoloScreen session={session} tool={tool} footer={footer} settings={settings}>
      {isRetro ? (
        <RetroSheet solo={solo} />
      ) : (
        <Playfield solo={solo}>{lab.value?.overlay}</Playfield>
      )}
      {lab.value?.dialogs}
      {stage === "ready" && showsPanels && <Menu solo={solo} />}
      {stage === "paused" && showsPanels && (
        <SoloPause session={session} legend={<Controls mode={mode} />}>
          {mode === "practice" && (
            <HintToggle value={options.value.hints} onChange={(on) => solo.showHints(on)} />
          )}
          {mode === "practice" && <FieldLink solo={solo} />}
        </SoloPause>
      )}
      {stage === "over" && !isRetro && <BlocksResult solo={solo} />}
    </SoloScreen>
  );
}

function Controls({ mode }: { mode: Mode }): VNode {
  if (mode === "retro") return <Legend actions={RETRO_ACTIONS} touch={RETRO_TOUCH_HELP} />;
  const actions = ACTIONS.filter((action) =>
    isForPractice(action) ? mode === "practice" : action !== "target",
  );
  return <Legend actions={actions} touch={TOUCH_HELP} />;
}

function Menu({ solo }: { solo: BlocksSolo }): VNode {
  const { session } = solo;
  const mode = session.mode.value;
  const lengths = LENGTHS[VARIANT_OF[mode] ?? mode];
  return (
    <StartPanel
      session={session}
      modes={blocksText.modes}
      mode={mode}
      variantOf={VARIANT_OF}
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
      {lengths && (
        <Choice
          label={blocksText.length}
          options={lengths}
          value={mode}
          onChange={(length) => session.chooseMode(length)}
        />
      )}
      {mode === "practice" && (
        <LinkButton icon={Dumbbell} href={drillsPath()}>
          {blocksText.drills}
        </LinkButton>
      )}
      {mode === "sprint" && <GhostToggle ghost={solo.ghost} />}
      {mode === "practice" && <FieldPicker solo={solo} />}
    </StartPanel>
  );
}
