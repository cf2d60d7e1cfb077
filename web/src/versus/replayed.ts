import { labelsBySeat } from "#shared/online/names";
import { Viewer } from "#shared/replay/viewer";
import { Gallery } from "./gallery";
import type { Kit, ReplayBoards } from "./kit";

export class ReplayedMatch extends Gallery<ReplayBoards> {
  readonly viewer: Viewer;
  readonly names: readonly string[];
  readonly firstTo: number;

  /** Throws, saying why, if the replay cannot be read. */
  constructor(kit: Kit, replay: Uint8Array<ArrayBuffer>) {
    const opened = kit.replay(replay);
    super(kit, opened, opened.boards.names().length);
    this.names = labelsBySeat(this.boards.names());
    this.viewer = new Viewer(this.boards, replay, undefined, () => this.redraw());
    this.firstTo = this.boards.firstTo();
    this.redraw();
  }

  protected override step(now: number): boolean {
    const isPlaying = this.viewer.tick(now);
    this.readScore();
    return isPlaying;
  }
}
