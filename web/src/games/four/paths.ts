// The pages that need no server. In a game saved as one file their addresses follow a `#`.

import { currentAddress, replaceAddress as replaceHref } from "#lib/address/history";
import { isStandalone, sitePath } from "#lib/site/site";

export type OfflinePage = "computer" | "puzzles" | "analysis" | "review" | "local";
type Query = Readonly<Record<string, string>>;

export function hrefOf(page: OfflinePage, query: Query = {}): string {
  const search = String(new URLSearchParams(query));
  return `${isStandalone ? "#" : sitePath("four/")}${page}${search && `?${search}`}`;
}

export function queryValue(name: string): string | undefined {
  const { hash, search } = currentAddress();
  return new URLSearchParams(isStandalone ? hash.split("?")[1] : search).get(name) ?? undefined;
}

/** Changes the address without leaving the page, so that a reload or a copied link comes back. */
export function replaceAddress(page: OfflinePage, query: Query = {}): void {
  replaceHref(hrefOf(page, query));
}
