import type { VNode } from "preact";
import { HandlingSettings } from "#features/settings/HandlingSettings";
import { KeySettings } from "#features/settings/KeySettings";
import { PadSettings } from "#features/settings/PadSettings";
import { SettingsDialog } from "#features/settings/SettingsDialog";
import { ACTIONS, isForPractice } from "#lib/input/bindings";
import { preferences } from "#lib/settings/preferences";
import { sandText } from "#lib/text/sand";
import { Choice, Toggle } from "#lib/ui/fields";
import { options, RENDERERS } from "./options";

const SAND_ACTIONS = ACTIONS.filter((action) => action !== "hold" && !isForPractice(action));
export const MAIN_ACTIONS = SAND_ACTIONS.filter(
  (action) => action !== "half_turn" && action !== "target",
);

export function SandSettings({ onClose }: { onClose: () => void }): VNode {
  return (
    <SettingsDialog
      game="sand"
      onClose={onClose}
      tabs={{
        keys: <KeySettings actions={SAND_ACTIONS} />,
        gamepad: <PadSettings actions={SAND_ACTIONS} />,
        handling: <HandlingSettings />,
      }}
    >
      <Toggle {...sandText.vibration} {...preferences.field("vibration")} />
      <Choice
        captioned
        label={sandText.sand}
        options={RENDERERS.map((renderer) => [renderer, sandText.renderers[renderer]])}
        {...options.field("renderer")}
      />
    </SettingsDialog>
  );
}
