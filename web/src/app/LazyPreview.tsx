import type { VNode } from "preact";
import type { OnlineGame } from "#generated/types/protocol";
import { useLoaded } from "#lib/api/useLoaded";
import type { PreviewProps } from "#lib/listings/previewDrawer";
import { isFalling } from "#lib/site/games";

type Drawer = (props: PreviewProps) => VNode | null;

async function loadDrawer(game: OnlineGame): Promise<Drawer> {
  if (isFalling(game)) {
    const [{ Preview }] = await Promise.all([
      import("./versus/preview"),
      import("#features/versus/rules").then(({ loadRules }) => loadRules()),
    ]);
    return Preview;
  }
  const [{ FourPreview }] = await Promise.all([
    import("#games/four/FourPreview"),
    import("#games/four/rules").then(({ loadRules }) => loadRules()),
  ]);
  return FourPreview;
}

/** Draws a live board of any game. Its rules are fetched when the first is shown. */
export function LazyPreview(props: PreviewProps): VNode | null {
  const { value: Drawer } = useLoaded(props.game, () => loadDrawer(props.game));
  return Drawer ? <Drawer {...props} /> : null;
}
