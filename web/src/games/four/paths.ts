// The pages that need no server.

import { replaceAddress as replaceHref } from "#lib/address/history";
import { offlinePath, type Query } from "#lib/site/paths";

export type OfflinePage = "computer" | "puzzles" | "analysis" | "review" | "local";

export function hrefOf(page: OfflinePage, query?: Query): string {
  return offlinePath("four", page, query);
}

/** Changes the address without leaving the page, so that a reload or a copied link comes back. */
export function replaceAddress(page: OfflinePage, query?: Query): void {
  replaceHref(hrefOf(page, query));
}
