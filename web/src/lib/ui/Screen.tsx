import { Settings, Volume2, VolumeX } from "lucide-preact";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { isSoundOn, setSoundOn } from "#lib/settings/preferences";
import type { GameName } from "#lib/site/games";
import { isStandalone } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { BackButton, type BackTarget, TO_HUB } from "./BackButton";
import { Button, IconButton } from "./Button";
import { useSettings } from "./useSettings";
import "./screen.css";

const OpenSettings = createContext(() => {});

interface ScreenProps {
  readonly game: GameName;
  readonly back?: BackTarget;
  /** Buttons for the top right corner, after those for sound and settings. */
  readonly tools?: ComponentChildren;
  /** Takes its height from the bottom of the game. */
  readonly footer?: ComponentChildren;
  /** The game's settings dialog. */
  readonly settings: (close: () => void) => VNode;
  /** Called as the settings open, to pause the game. */
  readonly onSettings?: () => void;
  readonly children: ComponentChildren;
}

/** The frame of every game: it fills the window, never scrolls, and keeps controls in its corners. */
export function Screen(props: ScreenProps): VNode {
  const { game, back = isStandalone ? undefined : TO_HUB, tools, footer, children } = props;
  const [openSettings, settings] = useSettings(props.settings, props.onSettings);
  const soundOn = isSoundOn(game);
  return (
    <main class="screen" data-game={game}>
      <div class="screen-area">
        <nav class="corner left" aria-label={commonText.back}>
          {back && <BackButton {...back} />}
        </nav>
        <div class="corner right">
          <span class="roomy">
            <IconButton icon={Settings} label={commonText.settings} onClick={openSettings} />
          </span>
          <IconButton
            icon={soundOn ? Volume2 : VolumeX}
            label={soundOn ? commonText.mute : commonText.turnSoundOn}
            onClick={() => setSoundOn(game, !soundOn)}
          />
          {tools}
        </div>
        <OpenSettings.Provider value={openSettings}>{children}</OpenSettings.Provider>
        {settings}
      </div>
      {footer}
    </main>
  );
}

/** A second way to the settings, for a panel inside a `Screen`. */
export function SettingsButton({ tone }: { tone?: "quiet" }): VNode {
  return (
    <Button tone={tone} icon={Settings} onClick={useContext(OpenSettings)}>
      {commonText.settings}
    </Button>
  );
}
