import type { VNode } from "preact";
import { HandlingSettings } from "#features/settings/HandlingSettings";
import { KeySettings } from "#features/settings/KeySettings";
import { PadSettings } from "#features/settings/PadSettings";
import { SettingsDialog } from "#features/settings/SettingsDialog";
import { useLoaded } from "#lib/api/useLoaded";
import { ACTIONS } from "#lib/input/bindings";
import { HANDLING_MAX, handling } from "#lib/settings/handling";
import { blocksText } from "#lib/text/blocks";
import { Toggle } from "#lib/ui/fields";
import { NumberSlider } from "#lib/ui/NumberSlider";
import { HandlingTrial } from "./HandlingTrial";
import { options } from "./options";
import { loadRules } from "./rules";

/** The slider's last notch. */
const INSTANT = HANDLING_MAX.softDrop + 1;

export function BlocksSettings({ onClose }: { onClose: () => void }): VNode {
  const handlingTab = (
    <HandlingSettings>
      <NumberSlider
        {...blocksText.settings.softDrop}
        min={1}
        max={INSTANT}
        mostTyped={HANDLING_MAX.softDrop}
        show={(factor) => (factor === INSTANT ? blocksText.settings.instant : `×${factor}`)}
        value={handling.value.soft_drop_factor ?? INSTANT}
        onChange={(factor) =>
          handling.update({ soft_drop_factor: factor < INSTANT ? factor : null })
        }
      />
      <HandlingTrial />
      <Toggle {...blocksText.settings.initialActions} {...handling.field("initial_actions")} />
      <Toggle {...blocksText.settings.srsPlus} {...options.field("srsPlus")} />
    </HandlingSettings>
  );
  return (
    <SettingsDialog
      game="blocks"
      onClose={onClose}
      tabs={{
        keys: <KeySettings actions={ACTIONS} />,
        gamepad: <PadSettings actions={ACTIONS} />,
        handling: handlingTab,
      }}
    >
      <Toggle {...blocksText.settings.touchButtons} {...options.field("touchButtons")} />
    </SettingsDialog>
  );
}

/** For a page without the solo rules, on which the board for trying the handling runs. */
export function LoadedSettings({ onClose }: { onClose: () => void }): VNode {
  const { value, problem } = useLoaded("rules", loadRules);
  return <>{(value || problem) && <BlocksSettings onClose={onClose} />}</>;
}
