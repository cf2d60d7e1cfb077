import type { VNode } from "preact";
import { HandlingSettings } from "#features/settings/HandlingSettings";
import { KeySettings } from "#features/settings/KeySettings";
import { PadSettings } from "#features/settings/PadSettings";
import { SettingsDialog } from "#features/settings/SettingsDialog";
import { ACTIONS } from "#lib/input/bindings";
import { handling, MOST } from "#lib/settings/handling";
import { Toggle } from "#lib/ui/fields";
import { NumberSlider } from "#lib/ui/NumberSlider";
import { HandlingTrial } from "./HandlingTrial";
import { options } from "./options";

/** The slider's last notch. */
const INSTANT = MOST.softDrop + 1;

export function BlocksSettings({ onClose }: { onClose: () => void }): VNode {
  const handlingTab = (
    <HandlingSettings>
      <NumberSlider
        label="Soft drop"
        hint="Times the speed of gravity"
        min={1}
        max={INSTANT}
        mostTyped={MOST.softDrop}
        unit="×"
        show={(factor) => (factor === INSTANT ? "Instant" : `×${factor}`)}
        value={handling.value.soft_drop_factor ?? INSTANT}
        onChange={(factor) =>
          handling.update({ soft_drop_factor: factor < INSTANT ? factor : null })
        }
      />
      <HandlingTrial />
      <Toggle
        label="IRS and IHS"
        hint="A held rotate or hold key acts as a piece appears"
        {...handling.field("initial_actions")}
      />
      <Toggle
        label="SRS+"
        hint="The long piece kicks alike to both sides"
        {...options.field("srsPlus")}
      />
    </HandlingSettings>
  );
  return (
    <SettingsDialog
      game="blocks"
      onClose={onClose}
      tabs={{
        Keys: <KeySettings actions={ACTIONS} />,
        Gamepad: <PadSettings actions={ACTIONS} />,
        Handling: handlingTab,
      }}
    >
      <Toggle
        label="Touch buttons"
        hint="Buttons on the screen, as well as gestures"
        {...options.field("touchButtons")}
      />
    </SettingsDialog>
  );
}
