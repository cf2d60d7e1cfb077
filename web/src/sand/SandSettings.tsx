import type { VNode } from "preact";
import { ACTIONS } from "#shared/input/bindings";
import { HandlingSettings } from "#shared/settings/HandlingSettings";
import { KeySettings } from "#shared/settings/KeySettings";
import { PadSettings } from "#shared/settings/PadSettings";
import { preferences } from "#shared/settings/preferences";
import { SettingsDialog } from "#shared/settings/SettingsDialog";
import { Choice, Toggle } from "#shared/ui/fields";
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
