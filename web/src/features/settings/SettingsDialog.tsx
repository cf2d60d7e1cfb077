import { GraduationCap } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { LanguageChoice } from "#lib/language/LanguageChoice";
import { restartLesson } from "#lib/lessons/lesson";
import { isSoundOn, preferences, setSoundOn } from "#lib/settings/preferences";
import { type GameName, isFalling } from "#lib/site/games";
import { isStandalone } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { formatPercent } from "#lib/text/format";
import { settingsText } from "#lib/text/settings";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Choice, Slider, Toggle } from "#lib/ui/fields";
import { showToast } from "#lib/ui/Toast";

type Tab = keyof typeof settingsText.tabs;

interface SettingsDialogProps {
  readonly game: GameName;
  readonly onClose: () => void;
  /** The game's own general settings. */
  readonly children?: ComponentChildren;
  /** The tabs after the general one. */
  readonly tabs?: Readonly<Partial<Record<Tab, VNode>>>;
}

const percent = (value: number): string => formatPercent(value / 100);

export function SettingsDialog({ game, onClose, children, tabs }: SettingsDialogProps): VNode {
  const [tab, setTab] = useState<Tab>("general");

  const names = ["general", ...Object.keys(tabs ?? {})] as Tab[];

  function showLesson(): void {
    restartLesson(game);
    showToast(settingsText.lessonIsOn);
    onClose();
  }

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
          {!isStandalone && <LanguageChoice />}
          <Button icon={GraduationCap} onClick={showLesson}>
            {settingsText.lesson}
          </Button>
        </>
      )}
    </Dialog>
  );
}
