import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { mountStandalone } from "#shared/mount";
import { Hall } from "#shared/ui/Hall";
import { LocalPage } from "../four/LocalPage";
import { Guide } from "../four/lobby/Guide";
import type { Place } from "../four/places";
import { loadRules } from "../four/rules";
import { AnalysisPage } from "../four/study/AnalysisPage";
import { ComputerPage } from "../four/study/ComputerPage";
import { PuzzlesPage } from "../four/study/PuzzlesPage";
import { ReviewPage } from "../four/study/ReviewPage";
import { Ways } from "../four/study/Ways";

const PAGES: Readonly<Record<Place, (props: object) => VNode>> = {
  computer: ComputerPage,
  puzzles: PuzzlesPage,
  analysis: AnalysisPage,
  review: ReviewPage,
  local: LocalPage,
};

/** Counts changes of address, each of which opens its page afresh. */
const visit = signal(0);
addEventListener("hashchange", () => visit.value++);

function Menu(): VNode {
  return (
    <Hall title="Four in a Row" game="four" narrow>
      <Ways />
      <Guide />
    </Hall>
  );
}

function Pages(): VNode {
  const place = location.hash.slice(1).split("?")[0];
  const Page = Object.entries(PAGES).find(([name]) => name === place)?.[1] ?? Menu;
  return <Page key={visit.value} />;
}

mountStandalone(loadRules, <Pages />);
