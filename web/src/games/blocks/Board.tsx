import type { ComponentChildren, VNode } from "preact";
import type { Input } from "#generated/types/blocks";
import { Callout } from "#lib/play/Callout";
import type { Controller } from "#lib/play/controller";
import { playText } from "#lib/text/play";
import "#lib/play/well.css";
import { GlassSkin } from "./draw/glass";
import { options } from "./options";
import "./playfield.css";
import type { Presenter } from "./presenter";
import { TouchButtons } from "./TouchButtons";
import { useBoard } from "./useBoard";

interface BoardProps {
  readonly presenter: Presenter;
  readonly controller: Controller<Input>;
  /** Whether it is being played, and so has touch buttons if the player wants them. */
  readonly isPlayable: boolean;
  /** Goes over the well. */
  readonly overlay: ComponentChildren;
  /** The trays and figures beside it. */
  readonly children: ComponentChildren;
}

/** One player's board, filling the screen or a part of it. */
export function Board({ presenter, controller, isPlayable, ...parts }: BoardProps): VNode {
  const { surface, canvas } = useBoard(presenter, controller, GlassSkin);
  const touchButtons = options.value.touchButtons && isPlayable;
  return (
    <div class="blocks" ref={surface} data-buttons={touchButtons}>
      <div class="blocks-grid">
        <div class="well">
          <canvas class="glass" ref={canvas} role="img" aria-label={playText.board} />
          {parts.overlay}
          <Callout callout={presenter.callout} />
        </div>
        {parts.children}
      </div>
      {touchButtons && <TouchButtons controller={controller} hasHold />}
    </div>
  );
}
