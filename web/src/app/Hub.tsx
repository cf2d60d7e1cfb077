import type { VNode } from "preact";
import type { LoadDemo } from "#features/hub/demo";
import { HubPage } from "#features/hub/HubPage";
import { useLoaded } from "#lib/api/useLoaded";
import type { GameName } from "#lib/site/games";

const DEMOS: Readonly<Record<GameName, LoadDemo>> = {
  blocks: () => import("#games/blocks/demo"),
  sand: () => import("#games/sand/demo"),
  four: () => import("#games/four/demo"),
};

export function Hub(): VNode {
  return <HubPage demos={DEMOS} banner={<LazyBanner />} />;
}

function LazyBanner(): VNode | null {
  const { value: code } = useLoaded("", () => import("#features/tournaments/HubBanner"));
  return code ? <code.HubBanner /> : null;
}
