import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isSoundOn, preferences, setSoundOn } from "#lib/settings/preferences";
import { type GameName, isFalling } from "#lib/site/games";
import { Dialog } from "#lib/ui/Dialog";
import { Choice, Slider, Toggle } from "#lib/ui/fields";

interface SettingsDialogProps {
  readonly game: GameName;
  readonly onClose: () => void;
  /** The game's own general settings. */
  readonly children?: ComponentChildren;
  /** Further tabs, by name. */
  readonly tabs?: Readonly<Record<string, VNode>>;
}

const percent = (value: number): string => `${value}%`;

export function SettingsDialog({ game, onClose, children, tabs }: SettingsDialogProps): VNode {
  const [tab, setTab] = useState("General");

  const names = ["General", ...Object.keys(tabs ?? {})];
  return (
    <Dialog title="Settings" onClose={onClose}>
      {tabs && (
        <Choice
          label="Section"
          options={names.map((name) => [name, name])}
          value={tab}
          onChange={setTab}
        />
      )}
      {tabs?.[tab] ?? (
        <>
          <Toggle label="Sound" value={isSoundOn(game)} onChange={(on) => setSoundOn(game, on)} />
          <Slider
            label="Effects"
            max={100}
            show={percent}
            {...preferences.field("effectsVolume")}
          />
          {isFalling(game) && (
            <>
              <Slider
                label="Music"
                max={100}
                show={percent}
                {...preferences.field("musicVolume")}
              />
              <Toggle
                label="Patterns"
                hint="Tell colours apart by their marks"
                {...preferences.field("patterns")}
              />
            </>
          )}
          <Toggle
            label="Less motion"
            hint="No shake, particles or moving stars"
            {...preferences.field("calm")}
          />
          {children}
        </>
      )}
    </Dialog>
  );
}
