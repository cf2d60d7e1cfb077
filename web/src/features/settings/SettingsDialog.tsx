import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isSoundOn, preferences, setSoundOn } from "#lib/settings/preferences";
import { type GameName, isFalling } from "#lib/site/games";
import { commonText } from "#lib/text/common";
import { settingsText } from "#lib/text/settings";
import { Dialog } from "#lib/ui/Dialog";
import { Choice, Slider, Toggle } from "#lib/ui/fields";

type Tab = keyof typeof settingsText.tabs;

interface SettingsDialogProps {
  readonly game: GameName;
  readonly onClose: () => void;
  /** The game's own general settings. */
  readonly children?: ComponentChildren;
  /** The tabs after the general one. */
  readonly tabs?: Readonly<Partial<Record<Tab, VNode>>>;
}

const percent = (value: number): string => `${value}%`;

export function SettingsDialog({ game, onClose, children, tabs }: SettingsDialogProps): VNode {
  const [tab, setTab] = useState<Tab>("general");

  const names = ["general", ...Object.keys(tabs ?? {})] as Tab[];
  return (
    <Dialog title={commonText.settings} onClose={onClose}>
      {tabs && (
        <Choice
          label={settingsText.section}
          options={names.map((name) => [name, settingsText.tabs[name]])}
          value={tab}
          onChange={setTab}
        />
      )}
      {tabs?.[tab] ?? (
        <>
          <Toggle
            {...settingsText.sound}
            value={isSoundOn(game)}
            onChange={(on) => setSoundOn(game, on)}
          />
          <Slider
            {...settingsText.effects}
            max={100}
            show={percent}
            {...preferences.field("effectsVolume")}
          />
          {isFalling(game) && (
            <>
              <Slider
                {...settingsText.music}
                max={100}
                show={percent}
                {...preferences.field("musicVolume")}
              />
              <Toggle {...settingsText.patterns} {...preferences.field("patterns")} />
            </>
          )}
          <Toggle {...settingsText.lessMotion} {...preferences.field("calm")} />
          {children}
        </>
      )}
    </Dialog>
  );
}
