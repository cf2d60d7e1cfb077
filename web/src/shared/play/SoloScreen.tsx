import { type ComponentChildren, createContext, type VNode } from "preact";
import { titleOf } from "../games";
import { useOpener } from "../replay/useOpener";
import { useTitle } from "../title";
import { Screen } from "../ui/Screen";
import { closeReplay } from "./controls";
import { PauseButton } from "./PauseButton";
import { SoloReplayBar } from "./SoloReplayBar";
import type { AnySession } from "./session";

/** Lets the player choose a replay file to watch. */
export const ChooseReplay = createContext(() => {});

interface SoloScreenProps {
  readonly session: AnySession;
  /** Takes the place of the pause button. */
  readonly tool?: VNode;
  readonly settings: (close: () => void) => VNode;
  readonly children: ComponentChildren;
}

/** The frame of a falling game, which is also its replay viewer. */
export function SoloScreen({ session, tool, settings, children }: SoloScreenProps): VNode {
  useTitle(titleOf(session.game));
  const opener = useOpener(session);
  const viewer = session.viewer.value;
  const pause = <PauseButton stage={session.stage.value} onClick={() => session.toggle()} />;
  return (
    <Screen
      game={session.game}
      back={viewer && { label: "Close the replay", to: () => closeReplay(session) }}
      tools={!viewer && (tool ?? pause)}
      footer={viewer && <SoloReplayBar session={session} viewer={viewer} />}
      settings={settings}
      onSettings={() => session.pause()}
    >
      <ChooseReplay.Provider value={opener.chooseFile}>{children}</ChooseReplay.Provider>
      {opener.parts}
    </Screen>
  );
}
