import { computed } from "@preact/signals";
import { Zap } from "lucide-preact";
import type { VNode } from "preact";
import { type BoardView, NO_METER } from "#features/versus/adapter";
import type { Event, Input, View } from "#generated/types/blocks";
import type { SoundPlayer } from "#lib/audio/soundPlayer";
import type { Picture } from "#lib/graphics/canvas";
import { Callout } from "#lib/play/Callout";
import type { PointerTarget } from "#lib/play/controller";
import "./stored-attack.css";
import { blocksText } from "#lib/text/blocks";
import { playText } from "#lib/text/play";
import { GlassSkin } from "../draw/glass";
import { Presenter } from "../presenter";
import { Trays } from "../Trays";
import { useBoard } from "../useBoard";

interface Boards {
  view(seat: number): View;
  takeEvents(seat: number): Event[];
}

/** Between events, the panels need to follow only the meter and the figures. */
const PANEL_STEP_MS = 150;

export class BlocksBoardView implements BoardView<Input> {
  private readonly presenter: Presenter;
  readonly progress = computed(() => {
    const { meter, tally, elapsed_ms } = this.presenter.view.value;
    return { meter: meter ?? NO_METER, pieces: tally.pieces, seconds: elapsed_ms / 1000 };
  });

  constructor(
    private readonly boards: Boards,
    private readonly seat: number,
    redraw: () => void,
  ) {
    this.presenter = new Presenter(boards.view(seat), redraw);
  }

  reset(): void {
    this.presenter.reset(this.boards.view(this.seat));
  }

  present(now: number, soundPlayer: SoundPlayer | undefined): boolean {
    const [view, events] = [this.boards.view(this.seat), this.boards.takeEvents(this.seat)];
    const changesPanels = events.some(({ type }) => type !== "shifted" && type !== "soft_dropped");
    const panelLagMs = changesPanels ? 0 : PANEL_STEP_MS;
    return this.presenter.present({ view, events, soundPlayer, panelLagMs }, now);
  }

  picture(): Picture {
    return this.presenter.picture();
  }

  render(pointerTarget: PointerTarget<Input> | undefined): VNode {
    return <Parts presenter={this.presenter} pointerTarget={pointerTarget} />;
  }
}

function Parts({
  presenter,
  pointerTarget,
}: {
  presenter: Presenter;
  pointerTarget?: PointerTarget<Input>;
}): VNode {
  const { canvas } = useBoard(
    presenter,
    pointerTarget?.controller,
    GlassSkin,
    pointerTarget?.surface,
  );
  const { stored_attack = 0 } = presenter.view.value;
  return (
    <>
      <div class="well">
        <canvas class="glass" ref={canvas} role="img" aria-label={playText.board} />
        <Callout callout={presenter.callout} />
        {stored_attack > 0 && (
          <p
            key={stored_attack}
            class="stored-attack"
            role="img"
            aria-label={blocksText.storedAttack(stored_attack)}
          >
            <Zap /> {stored_attack}
          </p>
        )}
      </div>
      <Trays view={presenter.view.value} controller={pointerTarget?.controller} />
    </>
  );
}
