import { signal } from "@preact/signals";
import type { VNode } from "preact";

export type Page = (props: object) => VNode;

/** Counts changes of address, each of which opens its page afresh. */
const visit = signal(0);
addEventListener("hashchange", () => visit.value++);

/** The page that the address names after its `#`. */
export function HashPages(props: { pages: Readonly<Record<string, Page>>; home: Page }): VNode {
  const place = location.hash.slice(1).split("?")[0];
  const Page = Object.entries(props.pages).find(([name]) => name === place)?.[1] ?? props.home;
  return <Page key={visit.value} />;
}
