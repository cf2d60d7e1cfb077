import type { VNode } from "preact";
import type { Loaded } from "#lib/api/useLoaded";
import { commonText } from "#lib/text/common";
import { Button } from "./Button";
import { Problem } from "./Problem";

/** Stands in for something until it has loaded. */
export function Pending({ loaded }: { loaded: Loaded<unknown> }): VNode | null {
  if (loaded.value !== undefined) return null;
  if (loaded.problem === undefined) return <p class="muted">{commonText.loading}</p>;
  return (
    <>
      <Problem text={loaded.problem} />
      {loaded.retry && <Button onClick={loaded.retry}>{commonText.tryAgain}</Button>}
    </>
  );
}
