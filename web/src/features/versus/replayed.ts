import { labelsBySeat } from "#lib/names/names";
import { Viewer } from "#lib/replay/viewer";
import type { GameAdapter, ReplayBoards } from "./adapter";
import { MatchView } from "./matchView";

export class ReplayedMatch extends MatchView<ReplayBoards> {
  readonly viewer: Viewer;
  readonly names: readonly string[];
  readonly firstTo: number;

  /** Throws, saying why, if the replay cannot be read. */
  constructor(adapter: GameAdapter, replay: Uint8Array<ArrayBuffer>) {
    const opened = adapter.replay(replay);
    super(adapter, opened, opened.boards.names().length);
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
