import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import "./board-preview.css";
import { PreviewDrawer, type PreviewProps } from "./previewDrawer";

/** A game in play, as a picture that fills the size which a stylesheet gives it. */
export function BoardPreview({ game, id }: PreviewProps): VNode {
  const Drawer = useContext(PreviewDrawer);
  return (
    <div class="board-preview" data-game={game} aria-hidden="true">
      <Drawer key={id} game={game} id={id} />
    </div>
  );
}
