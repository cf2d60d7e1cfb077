import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { currentAddress, pageOf } from "./history";

/**
 * For a page that moves on by itself. It stays on the screen while the next one loads, and must not
 * then call back a player who has already left, so from then on this does nothing.
 */
export function useRedirect(): (href: string, replace?: boolean) => void {
  const { route } = useLocation();
  const [page] = useState(() => pageOf(currentAddress()));
  return (href, replace) => {
    if (pageOf(currentAddress()) === page) route(href, replace);
  };
}
