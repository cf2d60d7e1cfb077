// A browser that translates a page swaps its text nodes for its own. Preact would go on writing to
// the ones that it made, which are no longer on the page, and every changing text would freeze.

import { options, toChildArray, type VNode } from "preact";

let isTranslated = false;

/** Keyed by its text, an element is replaced when that changes, and so is translated afresh. */
function keyByText(vnode: VNode): void {
  if (typeof vnode.type !== "string") return;
  const texts = toChildArray(vnode.props.children).filter((child) => typeof child !== "object");
  if (texts.length > 0 && typeof vnode.key !== "symbol") vnode.key = [vnode.key, ...texts].join();
}

export function surviveTranslation(): void {
  // Chromium's translators wrap text in `font` elements, and others change the page's language.
  const isSignOfTranslation = ({ type, addedNodes }: MutationRecord): boolean =>
    type === "attributes" || [...addedNodes].some(({ nodeName }) => nodeName === "FONT");
  const watcher = new MutationObserver((changes) => {
    isTranslated = changes.some(isSignOfTranslation);
    if (isTranslated) watcher.disconnect();
  });
  watcher.observe(document.documentElement, { attributeFilter: ["lang"] });
  watcher.observe(document.body, { childList: true, subtree: true });
  const next = options.vnode;
  options.vnode = (vnode) => {
    if (isTranslated) keyByText(vnode);
    next?.(vnode);
  };
}
