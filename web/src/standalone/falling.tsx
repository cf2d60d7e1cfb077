import { mountStandalone } from "#shared/mount";
import { ComputerPage } from "../versus/ComputerPage";
import type { Kit } from "../versus/kit";
import { MatchReplayPage } from "../versus/MatchReplayPage";
import { loadRules as loadVersus } from "../versus/rules";
import { HashPages, type Page } from "./HashPages";

export function mountFallingGame(loadRules: () => Promise<unknown>, home: Page, kit: Kit): void {
  const pages = {
    computer: () => <ComputerPage kit={kit} />,
    replay: () => <MatchReplayPage kits={[kit]} />,
  };
  const load = (): Promise<unknown> => Promise.all([loadRules(), loadVersus()]);
  mountStandalone(load, <HashPages pages={pages} home={home} />);
}
