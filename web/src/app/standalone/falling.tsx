import type { GameAdapter } from "#features/versus/adapter";
import { ComputerPage } from "#features/versus/ComputerPage";
import { MatchReplayPage } from "#features/versus/MatchReplayPage";
import { loadRules as loadVersus } from "#features/versus/rules";
import { mountStandalone } from "../shell/mount";
import { HashPages, type Page } from "./HashPages";

export function mountFallingGame(
  loadRules: () => Promise<unknown>,
  home: Page,
  adapter: GameAdapter,
  ownPages: Readonly<Record<string, Page>> = {},
): void {
  const pages = {
    ...ownPages,
    computer: () => <ComputerPage adapter={adapter} />,
    replay: () => <MatchReplayPage adapters={[adapter]} />,
  };
  const load = (): Promise<unknown> => Promise.all([loadRules(), loadVersus()]);
  mountStandalone(load, <HashPages pages={pages} home={home} />);
}
