import type { VNode } from "preact";
import { useLoaded } from "#lib/api/useLoaded";
import { labText as text } from "#lib/text/coach";
import { CopyField } from "#lib/ui/CopyField";
import { Pending } from "#lib/ui/Pending";
import { coach } from "./remote";

/** A whole game as a fumen link, with a page for each piece. */
export function GameLink({ replay }: { replay: Uint8Array }): VNode {
  const loaded = useLoaded("link", async () => (await coach.call("fumen", replay)) ?? null);
  return (
    <>
      <h3 class="caption">{text.gameLinkHeading}</h3>
      <Pending loaded={loaded} />
      {loaded.value && <CopyField label={text.gameLink} text={loaded.value} />}
      {loaded.value === null && <p class="error">{text.tooHigh}</p>}
    </>
  );
}
