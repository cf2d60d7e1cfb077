// First, so that the rules of the pages override the base styles.
import "#lib/styles/base.css";
import type { VNode } from "preact";
import { LocalPage } from "#games/four/LocalPage";
import { Guide } from "#games/four/lobby/Guide";
import type { OfflinePage } from "#games/four/paths";
import { loadRules } from "#games/four/rules";
import { AnalysisPage } from "#games/four/study/AnalysisPage";
import { ComputerPage } from "#games/four/study/ComputerPage";
import { FourPlayLinks } from "#games/four/study/PlayLinks";
import { PuzzlesPage } from "#games/four/study/PuzzlesPage";
import { ReviewPage } from "#games/four/study/ReviewPage";
import { titleOf } from "#lib/site/games";
import { PageLayout } from "#lib/ui/PageLayout";
import { mountStandalone } from "../../shell/mount";
import { HashPages, type Page } from "../HashPages";

const PAGES: Readonly<Record<OfflinePage, Page>> = {
  computer: ComputerPage,
  puzzles: PuzzlesPage,
  analysis: AnalysisPage,
  review: ReviewPage,
  local: LocalPage,
};

function Menu(): VNode {
  return (
    <PageLayout title={titleOf("four")} game="four" narrow>
      <FourPlayLinks />
      <Guide />
    </PageLayout>
  );
}

mountStandalone(loadRules, <HashPages pages={PAGES} home={Menu} />);
