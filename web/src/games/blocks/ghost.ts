import { signal } from "@preact/signals";
import * as v from "valibot";
import { fetchReplay } from "#features/solo/replayFiles";
import type { View } from "#generated/types/blocks";
import type { Measure } from "#generated/types/replay";
import { valueInAddress } from "#lib/address/query";
import { call } from "#lib/api/api";
import { labelOf } from "#lib/names/names";
import { isStandalone } from "#lib/site/site";
import { fromBase64, toBase64 } from "#lib/storage/base64";
import { storedForPlayer } from "#lib/storage/playerData";
import { flag } from "#lib/storage/stored";
import { messageOf, sentence } from "#lib/text/format";
import { BlocksGame } from "./rules";

/** The player's best Sprint, and whether they want to race it. */
const ownGhost = storedForPlayer("ghost", {
  replay: v.fallback(v.string(), ""),
  isOn: flag(false),
});

export interface Rival {
  readonly name: string;
  readonly result: Measure | null;
  readonly engine: BlocksGame;
}

/** Throws, saying why, unless the replay is of a Sprint. */
function rivalOf(name: string, replay: Uint8Array): Rival {
  const engine = BlocksGame.open(replay);
  if (engine.mode() !== "sprint") {
    engine.free();
    throw new Error("only a Sprint can be raced");
  }
  engine.seek(engine.duration());
  return { name, result: engine.result(), engine };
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
    this.recallBest();
    const id = isStandalone ? undefined : valueInAddress("ghost");
    if (id) void this.challenge(id);
  }

  turn(isOn: boolean): void {
    this.isOn.value = isOn;
    if (this.isOwn) ownGhost.update({ isOn });
  }

  keepBest(replay: Uint8Array): void {
    ownGhost.update({ replay: toBase64(replay) });
    if (this.isOwn) this.recallBest();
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

  /** Brings it to the player's game time, or with none takes it off the screen. */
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
    const hasNews = engine.takeEvents().length > 0;
    if (hasJumped || hasNews || !this.view.value) this.view.value = engine.view();
  }

  free(): void {
    this.isFreed = true;
    this.replace(undefined);
  }

  private recallBest(): void {
    const { replay, isOn } = ownGhost.value;
    try {
      this.replace(replay === "" ? undefined : rivalOf("your best", fromBase64(replay)));
    } catch {
      // A damaged ghost is replaced by the next best run.
    }
    this.isOn.value = isOn;
  }

  private async challenge(id: string): Promise<void> {
    try {
      const { replay, run } = await fetchReplay(id);
      if (this.isFreed) return;
      this.replace(rivalOf(run?.board ? labelOf(run.player) : "a shared run", replay));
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
