import type { VNode } from "preact";
import type { Loaded } from "../net/useLoaded";
import { Button } from "./Button";

/** Stands in for something until it has loaded. */
export function Pending({ loaded }: { loaded: Loaded<unknown> }): VNode | null {
  if (loaded.value !== undefined) return null;
  if (loaded.problem === undefined) return <p class="muted">Loading…</p>;
  return (
    <>
      <p class="error" role="alert">
        {loaded.problem}
      </p>
      {loaded.retry && <Button onClick={loaded.retry}>Try again</Button>}
    </>
  );
}
