import type { VNode } from "preact";
import { MatchPreview } from "#features/versus/MatchPreview";
import type { PreviewProps } from "#lib/listings/previewDrawer";
import { ADAPTERS } from "./adapters";

export function Preview({ game, id }: PreviewProps): VNode | null {
  return game === "four" ? null : <MatchPreview adapter={ADAPTERS[game]} id={id} />;
}
