import { Keyboard, type LucideIcon, Pickaxe, RotateCw, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { OpenerName } from "#generated/types/coach";
import { queryValue } from "#lib/address/query";
import { drillsPath } from "#lib/site/paths";
import { blocksText } from "#lib/text/blocks";
import { drillsText as text } from "#lib/text/coach";
import { commonText } from "#lib/text/common";
import { PageLayout } from "#lib/ui/PageLayout";
import "#lib/ui/play-links.css";
import { BLOCKS_HOME } from "../coach/home";
import { Picture } from "../coach/Outlines";
import { countOf } from "../coach/progress";
import { firstShapeOf } from "../coach/rules";
import { DRILLS, type DrillName, helpFor, OPENERS } from "./catalogue";
import { DrillPage } from "./DrillPage";
import "./drills.css";

const SKILLS: readonly (readonly [keyof typeof text.skills, LucideIcon])[] = [
  ["finesse", Keyboard],
  ["spins", RotateCw],
  ["downstack", Pickaxe],
  ["clears", Sparkles],
];
const PICTURE_ROWS = 5;

/** The drill that the address names, or else a list of them. */
export function DrillsPage(): VNode {
  // Subscribes to the address, of which only the query changes between these pages.
  useLocation();
  const name = DRILLS.find((drill) => drill === queryValue("drill"));
  if (name) return <DrillPage key={name} name={name} />;
  return (
    <PageLayout
      title={blocksText.drills}
      game="blocks"
      narrow
      back={{ label: commonText.games.blocks, to: BLOCKS_HOME }}
    >
      <nav class="play-links drill-links" aria-label={text.skillsHeading}>
        {SKILLS.map(([drill, Icon]) => (
          <a key={drill} href={drillsPath({ drill })}>
            <Icon size={26} aria-hidden="true" />
            <b>{text.skills[drill].name}</b> <small class="muted">{text.skills[drill].about}</small>
            <Solved drill={drill} />
          </a>
        ))}
      </nav>
      <h2 class="caption">{text.openersHeading}</h2>
      <nav class="play-links drill-links opener-links" aria-label={text.openersHeading}>
        {OPENERS.map((opener) => (
          <OpenerLink key={opener} opener={opener} />
        ))}
      </nav>
    </PageLayout>
  );
}

function OpenerLink({ opener }: { opener: OpenerName }): VNode {
  const { name, about } = text.openers[opener];
  const outlines = firstShapeOf(opener).map((shape) => ({ ...shape, look: "placed" as const }));
  return (
    <a href={drillsPath({ drill: opener })}>
      <Picture label={text.firstBag} rows={PICTURE_ROWS} outlines={outlines} />
      <b>{name}</b> <small class="muted">{about}</small>
      <Solved drill={opener} isLearnt={helpFor(opener) === "none"} />
    </a>
  );
}

function Solved({ drill, isLearnt }: { drill: DrillName; isLearnt?: boolean }): VNode | null {
  const solved = countOf("solved", drill);
  return solved > 0 ? (
    <small class="solved">{isLearnt ? text.learnt : text.solved(solved)}</small>
  ) : null;
}
