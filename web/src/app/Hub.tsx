import type { VNode } from "preact";
import type { LoadDemo } from "#features/hub/demo";
import { HubPage } from "#features/hub/HubPage";
import type { GameName } from "#lib/site/games";

const DEMOS: Readonly<Record<GameName, LoadDemo>> = {
  blocks: () => import("#games/blocks/demo"),
  sand: () => import("#games/sand/demo"),
  four: () => import("#games/four/demo"),
};

export function Hub(): VNode {
  return <HubPage demos={DEMOS} />;
}
