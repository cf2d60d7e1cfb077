import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LocationProvider, lazy, Router, useLocation } from "preact-iso";
import { withoutRoot } from "#lib/site/site";
import { shellText } from "#lib/text/shell";
import { LoadError } from "./shell/mount";
import "./shell/loading-bar.css";
import { reloadIfStale } from "#lib/site/updates";

export type Page<Props> = (props: Props) => VNode;

/** A page whose code and rules are fetched, side by side, when it is first opened. */
export function page<Props>(
  code: () => Promise<Page<Props>>,
  rules?: () => Promise<{ loadRules(): Promise<unknown> }>,
): Page<Props> {
  return lazy(() =>
    Promise.all([code(), rules?.().then(({ loadRules }) => loadRules())]).then(
      ([Page]) => Page,
      async (error: unknown): Promise<Page<Props>> => {
        await reloadIfStale();
        return () => <LoadError error={error} />;
      },
    ),
  );
}

/** Matches routes against the part of the path that follows the arcade's root. */
export function SiteRouter({ children }: { children: (VNode | VNode[])[] }): VNode {
  const here = useLocation();
  const [isLoading, setLoading] = useState(false);
  return (
    <LocationProvider.ctx.Provider value={{ ...here, path: `/${withoutRoot(here.path)}` }}>
      <Router onLoadStart={() => setLoading(true)} onLoadEnd={() => setLoading(false)}>
        {children}
      </Router>
      {isLoading && (
        <aside aria-label={shellText.loading}>
          <div class="loading-bar" role="progressbar" aria-label={shellText.loading} />
        </aside>
      )}
    </LocationProvider.ctx.Provider>
  );
}
