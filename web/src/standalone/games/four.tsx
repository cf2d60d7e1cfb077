import type { VNode } from "preact";
import { titleOf } from "#shared/games";
import { mountStandalone } from "#shared/mount";
import { Hall } from "#shared/ui/Hall";
import { LocalPage } from "../../four/LocalPage";
import { Guide } from "../../four/lobby/Guide";
import type { Place } from "../../four/places";
import { loadRules } from "../../four/rules";
import { AnalysisPage } from "../../four/study/AnalysisPage";
import { ComputerPage } from "../../four/study/ComputerPage";
import { PuzzlesPage } from "../../four/study/PuzzlesPage";
import { ReviewPage } from "../../four/study/ReviewPage";
import { FourWays } from "../../four/study/Ways";
import { HashPages, type Page } from "../HashPages";

const PAGES: Readonly<Record<Place, Page>> = {
  computer: ComputerPage,
  puzzles: PuzzlesPage,
  analysis: AnalysisPage,
  review: ReviewPage,
  local: LocalPage,
};

function Menu(): VNode {
  return (
    <Hall title={titleOf("four")} game="four" narrow>
      <FourWays />
      <Guide />
    </Hall>
  );
}

mountStandalone(loadRules, <HashPages pages={PAGES} home={Menu} />);
