import { useEffect, useState } from "preact/hooks";

/** What follows the `#`. Another link to the same page changes it without loading the page again. */
export function useFragment(): string {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const life = new AbortController();
    addEventListener("hashchange", () => setFragment(location.hash), life);
    return () => life.abort();
  }, []);
  return fragment.slice(1);
}
