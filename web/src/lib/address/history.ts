// The page's address, and whether the browser's Back leads to another page of the arcade.

import * as v from "valibot";
import { canonicalAddress, isStandalone } from "#lib/site/site";
import { removeStored, stored } from "#lib/storage/stored";

/**
 * WebKit throws after 100 changes to the history in 10 s, or in 30 s in older releases. So this many
 * rewrites are made at once, and after that one for each `REFILL_MS`.
 */
const BURST = 20;
const REFILL_MS = 500;

/** A reload asks for the address in the bar, so a rewrite that waits is also kept in the tab. */
const SAVED_NAME = "pending-address";
const savedRewrite = stored(
  SAVED_NAME,
  { from: v.fallback(v.string(), ""), to: v.fallback(v.string(), "") },
  "tab",
);
type Rewrite = typeof savedRewrite.value;

let pending: Rewrite | undefined;
let timer: number | undefined;
/** When the whole burst will be available again, on the `performance.now()` clock. */
let refilledAt = 0;
let reloadedAt: string | undefined;

/** The address as last rewritten, which the browser's own may not show yet. */
export function currentAddress(): URL {
  return new URL(pending?.from === location.href ? pending.to : location.href);
}

/**
 * Rewrites this page's query, so that a reload or a copied link comes back to what is shown. A page
 * stays on the screen while the next one loads, and by then its `href` is ignored.
 */
export function replaceAddress(href: string | URL): void {
  const [from, to] = [currentAddress(), new URL(href, location.href)];
  if (to.href === from.href || pageOf(to) !== pageOf(from)) return;
  pending = { from: location.href, to: to.href };
  const wait = refilledAt - (BURST - 1) * REFILL_MS - performance.now();
  save(wait > 0 ? pending : undefined);
  if (wait > 0) timer ??= setTimeout(flush, wait);
  else flush();
}

/** What tells one page from another, whatever its query. */
export function pageOf({ pathname, hash }: URL): string {
  return isStandalone ? (hash.split("?")[0] ?? "") : pathname.replace(/\/+$/, "");
}

function flush(): void {
  if (pending?.from === location.href) {
    history.replaceState(history.state, "", pending.to);
    refilledAt = Math.max(refilledAt, performance.now()) + REFILL_MS;
  }
  clearTimeout(timer);
  [pending, timer] = [undefined, undefined];
}

function save(rewrite: Rewrite | undefined): void {
  if (rewrite) savedRewrite.update(rewrite);
  else removeStored(SAVED_NAME, "tab");
}

/** Puts the address in order as the arcade loads, before any page reads it. */
export function settleAddress(): void {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isEntrance = load?.type === "navigate";
  const rewrite = isEntrance ? undefined : savedRewrite.value;
  save(undefined);
  const address = canonicalAddress(rewrite?.from === location.href ? rewrite.to : location.href);
  if (load?.type === "reload") reloadedAt = address;
  // The mark on the entry by which the visitor came in outlasts a reload.
  history.replaceState(isEntrance ? { isEntrance } : history.state, "", address);

  // Before the router hears the click, so that Back returns to the address as last rewritten.
  addEventListener("click", beforeLink, { capture: true });
  addEventListener("popstate", forgetRewrite);
}

function beforeLink({ target }: Event): void {
  if (!(target instanceof Element && target.closest("a"))) return;
  flush();
  forgetRewrite();
}

function forgetRewrite(): void {
  pending = undefined;
  save(undefined);
}

/** Whether it was at this very address that the page was reloaded. */
export function wasReloaded(): boolean {
  return reloadedAt === currentAddress().href;
}

export function cameFromArcade(): boolean {
  return !history.state?.isEntrance;
}
