// The run that a "beat this" link names. Its mode and seed are in the link too.

import { signal } from "@preact/signals";
import type { Measure } from "#generated/types/replay";
import { valueInAddress } from "#lib/address/query";
import { mention } from "#lib/names/names";
import { isStandalone } from "#lib/site/site";
import { shareText } from "#lib/text/share";
import { showToast } from "#lib/ui/Toast";
import type { Engine } from "#lib/wasm/engine";
import { fetchReplay } from "./replayFiles";

interface RivalRun {
  readonly name: string;
  readonly mode: string;
  readonly seed: bigint;
  /** Null for a race that was not finished. */
  readonly result: Measure | null;
}

export class Rival {
  private readonly run = signal<RivalRun>();

  constructor(open: (replay: Uint8Array) => Engine) {
    const id = isStandalone ? undefined : valueInAddress("beat");
    if (id) this.load(id, open).catch(() => showToast(shareText.didNotLoad));
  }

  /** The run, if this game has its mode and its pieces. */
  of(game: Engine): RivalRun | undefined {
    const run = this.run.value;
    return run?.mode === game.mode() && run.seed === game.seed() ? run : undefined;
  }

  /** The result comes from playing the replay, so a link cannot claim one. */
  private async load(id: string, open: (replay: Uint8Array) => Engine): Promise<void> {
    const { replay, run } = await fetchReplay(id);
    const game = open(replay);
    game.seek(game.duration());
    this.run.value = {
      name: mention(run?.player),
      mode: game.mode(),
      seed: game.seed(),
      result: game.result(),
    };
    game.free();
  }
}
