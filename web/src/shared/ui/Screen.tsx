import { ChevronLeft, Settings, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { type GameName, preferences, setSoundOn } from "../settings/preferences";
import { isStandalone, ROOT } from "../site";
import { IconButton } from "./Button";
import "./screen.css";

interface ScreenProps {
  readonly game: GameName;
  /** Where the back button leads, by link or by action. */
  readonly back?: { readonly label: string; readonly to: string | (() => void) };
  /** Buttons for the top right corner, after those for sound and settings. */
  readonly tools?: ComponentChildren;
  /** Takes its height from the bottom of the game. */
  readonly footer?: ComponentChildren;
  readonly onSettings: () => void;
  readonly children: ComponentChildren;
}

const TO_HUB = isStandalone ? undefined : { label: "All games", to: ROOT };

/** The frame of every game: it fills the window, never scrolls, and keeps controls in its corners. */
export function Screen(props: ScreenProps): VNode {
  const { game, back = TO_HUB, tools, footer, onSettings, children } = props;
  const soundOn = preferences.value.soundOn[game];
  return (
    <main class="screen" data-game={game}>
      <div class="screen-area">
        <nav class="corner left" aria-label="Back">
          {typeof back?.to === "string" && (
            <a class="button quiet square" href={back.to} title={back.label}>
              <ChevronLeft size={26} aria-hidden="true" />
              <span class="unseen">{back.label}</span>
            </a>
          )}
          {typeof back?.to === "function" && (
            <IconButton icon={ChevronLeft} label={back.label} onClick={back.to} />
          )}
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
