import type { VNode } from "preact";
import { HandlingSettings } from "#features/settings/HandlingSettings";
import { KeySettings } from "#features/settings/KeySettings";
import { PadSettings } from "#features/settings/PadSettings";
import { SettingsDialog } from "#features/settings/SettingsDialog";
import { ACTIONS } from "#lib/input/bindings";
import { preferences } from "#lib/settings/preferences";
import { Choice, Toggle } from "#lib/ui/fields";
import { options } from "./options";

const SAND_ACTIONS = ACTIONS.filter((action) => action !== "hold" && action !== "undo");
export const MAIN_ACTIONS = SAND_ACTIONS.filter((action) => action !== "half_turn");

export function SandSettings({ onClose }: { onClose: () => void }): VNode {
  return (
    <SettingsDialog
      game="sand"
      onClose={onClose}
      tabs={{
        Keys: <KeySettings actions={SAND_ACTIONS} />,
        Gamepad: <PadSettings actions={SAND_ACTIONS} />,
        Handling: <HandlingSettings />,
      }}
    >
      <Toggle label="Vibration" hint="On phones that have it" {...preferences.field("vibration")} />
      <Choice
        captioned
        label="Sand"
        options={[
          ["auto", "Automatic"],
          ["voxel", "3D"],
          ["flat", "Flat"],
        ]}
        {...options.field("renderer")}
      />
    </SettingsDialog>
  );
}
