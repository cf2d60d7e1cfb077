// Where the arcade is on its host. The server says so in the page's `<base>`, and every address
// within the arcade is made from that.

/** A game saved as one file has no arcade around it. */
export const isStandalone: boolean = import.meta.env.MODE === "standalone";

/** The hub's path, which ends in a slash. */
export const ROOT: string = document.querySelector("base")?.getAttribute("href") ?? "/";

/** The path on this host of one of the arcade's pages or files, such as `four/local`. */
export function sitePath(relativePath: string): string {
  return ROOT + relativePath;
}

/** The reverse of `sitePath`. A server reached without its proxy is asked for paths with no root. */
export function withoutRoot(path: string): string {
  const isUnderRoot = `${path}/`.toLowerCase().startsWith(ROOT.toLowerCase());
  return path.slice(isUnderRoot ? ROOT.length : 0).replace(/^\/+/, "");
}

/** A page's address as the arcade writes it: under the root, and in lower case however retyped. */
export function canonicalAddress(typed: string): string {
  const address = new URL(typed);
  if (!isStandalone) address.pathname = sitePath(withoutRoot(address.pathname).toLowerCase());
  return address.href;
}
