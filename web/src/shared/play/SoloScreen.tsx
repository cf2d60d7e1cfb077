import { type ComponentChildren, createContext, type VNode } from "preact";
import { titleOf } from "../games";
import { ReplayBar } from "../replay/ReplayBar";
import { useOpener } from "../replay/useOpener";
import { useTitle } from "../title";
import { Screen } from "../ui/Screen";
import { closeReplay } from "./controls";
import type { AnySession } from "./session";

/** Lets the player choose a replay file to watch. */
export const ChooseReplay = createContext(() => {});

interface SoloScreenProps {
  readonly session: AnySession;
  readonly tools: ComponentChildren;
  readonly onSettings: () => void;
  readonly children: ComponentChildren;
}

/** The frame of a falling game, which is also its replay viewer. */
export function SoloScreen({ session, tools, onSettings, children }: SoloScreenProps): VNode {
  useTitle(titleOf(session.game));
  const opener = useOpener(session);
  const viewer = session.viewer.value;
  return (
    <Screen
      game={session.game}
      back={viewer && { label: "Close the replay", to: () => closeReplay(session) }}
      tools={!viewer && tools}
      footer={viewer && <ReplayBar session={session} viewer={viewer} />}
      onSettings={onSettings}
    >
      <ChooseReplay.Provider value={opener.chooseFile}>{children}</ChooseReplay.Provider>
      {opener.parts}
    </Screen>
  );
}
