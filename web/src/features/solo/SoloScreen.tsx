import { type ComponentChildren, createContext, type VNode } from "preact";
import { useTitle } from "#lib/browser/title";
import { PauseButton } from "#lib/play/PauseButton";
import { titleOf } from "#lib/site/games";
import { playText } from "#lib/text/play";
import { Screen } from "#lib/ui/Screen";
import { closeReplay } from "./controls";
import { SoloReplayBar } from "./SoloReplayBar";
import type { AnySession } from "./session";
import { useReplayOpener } from "./useReplayOpener";

/** Lets the player choose a replay file to watch. */
export const ChooseReplay = createContext(() => {});

interface SoloScreenProps {
  readonly session: AnySession;
  /** Takes the place of the pause button. */
  readonly tool?: VNode;
  /** Goes under the board, unless a replay's controls do. */
  readonly footer?: ComponentChildren;
  readonly settings: (close: () => void) => VNode;
  readonly children: ComponentChildren;
}

/** The frame of a falling game, which also shows its replays. */
export function SoloScreen({ session, tool, footer, settings, children }: SoloScreenProps): VNode {
  useTitle(titleOf(session.game));
  const opener = useReplayOpener(session);
  const playback = session.playback.value;
  const stage = session.stage.value;
  const pause = (
    <PauseButton
      isPaused={stage === "paused"}
      disabled={stage === "ready" || stage === "over"}
      onClick={() => session.toggle()}
    />
  );
  return (
    <Screen
      game={session.game}
      back={playback && { label: playText.closeReplay, to: () => closeReplay(session) }}
      tools={!playback && (tool ?? pause)}
      footer={playback ? <SoloReplayBar session={session} playback={playback} /> : footer}
      settings={settings}
      onSettings={() => session.pause()}
    >
      <ChooseReplay.Provider value={opener.chooseFile}>{children}</ChooseReplay.Provider>
      {opener.parts}
    </Screen>
  );
}
