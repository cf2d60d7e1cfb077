import { Settings, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { GameName } from "../games";
import { isSoundOn, setSoundOn } from "../settings/preferences";
import { isStandalone } from "../site";
import { BackButton, TO_HUB, type WayBack } from "./BackButton";
import { IconButton } from "./Button";
import "./screen.css";

interface ScreenProps {
  readonly game: GameName;
  readonly back?: WayBack;
  /** Buttons for the top right corner, after those for sound and settings. */
  readonly tools?: ComponentChildren;
  /** Takes its height from the bottom of the game. */
  readonly footer?: ComponentChildren;
  readonly onSettings: () => void;
  readonly children: ComponentChildren;
}

/** The frame of every game: it fills the window, never scrolls, and keeps controls in its corners. */
export function Screen(props: ScreenProps): VNode {
  const {
    game,
    back = isStandalone ? undefined : TO_HUB,
    tools,
    footer,
    onSettings,
    children,
  } = props;
  const soundOn = isSoundOn(game);
  return (
    <main class="screen" data-game={game}>
      <div class="screen-area">
        <nav class="corner left" aria-label="Back">
          {back && <BackButton {...back} />}
        </nav>
        <div class="corner right">
          <span class="roomy">
            <IconButton icon={Settings} label="Settings" onClick={onSettings} />
          </span>
          <IconButton
            icon={soundOn ? Volume2 : VolumeX}
            label={soundOn ? "Mute" : "Turn sound on"}
            onClick={() => setSoundOn(game, !soundOn)}
          />
          {tools}
        </div>
        {children}
      </div>
      {footer}
    </main>
  );
}
