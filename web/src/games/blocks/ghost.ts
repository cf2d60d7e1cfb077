import { signal } from "@preact/signals";
import { fetchReplay } from "#features/solo/replayFiles";
import type { View } from "#generated/types/blocks";
import type { Measure } from "#generated/types/replay";
import { valueInAddress } from "#lib/address/query";
import { call } from "#lib/api/api";
import { mention } from "#lib/names/names";
import { isStandalone } from "#lib/site/site";
import { blocksText } from "#lib/text/blocks";
import { messageOf, sentence } from "#lib/text/format";
import { bestRunOf, bestRuns, keepBestRun } from "./bestRuns";
import { BlocksGame } from "./rules";

export interface Rival {
  /** Of the switch that turns it on. */
  readonly label: string;
  readonly result: Measure | null;
  readonly engine: BlocksGame;
}

/** Throws, saying why, unless the replay is of a Sprint. */
function rivalOf(label: string, replay: Uint8Array): Rival {
  const engine = BlocksGame.open(replay);
  if (engine.mode() !== "sprint") {
    engine.free();
    throw new Error(blocksText.ghost.onlySprint);
  }
  engine.seek(engine.duration());
  return { label, result: engine.result(), engine };
}

/** A recorded Sprint that runs beside the player's: one that the address names, or their best. */
export class Ghost {
  readonly rival = signal<Rival>();
  readonly isOn = signal(false);
  /** Why the run in the address cannot be raced. */
  readonly problem = signal<string>();
  readonly view = signal<View>();
  private isOwn = true;
  private isFreed = false;

  constructor() {
    this.loadOwnBest();
    const id = isStandalone ? undefined : valueInAddress("ghost");
    if (id) void this.loadRun(id);
  }

  setOn(isOn: boolean): void {
    this.isOn.value = isOn;
    if (this.isOwn) bestRuns.update({ isOn });
  }

  keepBest(replay: Uint8Array): void {
    keepBestRun("sprint", replay);
    if (this.isOwn) this.loadOwnBest();
  }

  /** Takes the player's best from the server, if another device has set a better one. */
  async fetchBest(): Promise<void> {
    try {
      const { own } = await call("GET /leaderboards/{game}/{board}", {
        path: { game: "blocks", board: "sprint" },
      });
      const known = this.rival.value?.result?.value ?? Infinity;
      if (!this.isOwn || !own?.run.result || own.run.result.value >= known) return;
      const { replay } = await fetchReplay(own.run.id);
      if (!this.isFreed && this.isOwn && !this.view.value) this.keepBest(replay);
    } catch {
      // The best that this browser knows will do.
    }
  }

  /** Advances to the player's game time. Given none, it hides the ghost. */
  follow(millis: number | undefined): void {
    const engine = this.isOn.value ? this.rival.value?.engine : undefined;
    if (!engine || millis === undefined) {
      this.view.value = undefined;
      return;
    }
    const at = Math.min(millis, engine.duration());
    const hasJumped = at < engine.now();
    if (hasJumped) engine.seek(at);
    else engine.advanceTo(at);
    const hasEvents = engine.takeEvents().length > 0;
    if (hasJumped || hasEvents || !this.view.value) this.view.value = engine.view();
  }

  free(): void {
    this.isFreed = true;
    this.replace(undefined);
  }

  private loadOwnBest(): void {
    const replay = bestRunOf("sprint");
    try {
      this.replace(replay && rivalOf(blocksText.ghost.raceBest, replay));
    } catch {
      // A damaged ghost is replaced by the next best run.
    }
    this.isOn.value = bestRuns.value.isOn;
  }

  private async loadRun(id: string): Promise<void> {
    try {
      const { replay, run } = await fetchReplay(id);
      if (this.isFreed) return;
      const { racePlayer, raceShared } = blocksText.ghost;
      this.replace(rivalOf(run?.board ? racePlayer(mention(run.player)) : raceShared, replay));
      this.isOwn = false;
      this.isOn.value = true;
    } catch (error) {
      this.problem.value = sentence(messageOf(error));
    }
  }

  private replace(rival: Rival | undefined): void {
    this.rival.value?.engine.free();
    this.rival.value = rival;
    this.view.value = undefined;
  }
}
