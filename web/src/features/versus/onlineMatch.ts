import type { VersusMatch } from "#generated/types/protocol";
import type { Bulletin, Play } from "#generated/types/versus";
import type { GameAdapter } from "./adapter";
import { LiveMatch } from "./live";

/** If a board goes wrong again at once, asking more often would not help. */
const RECOVERY_GAP_MS = 3_000;

export interface Line {
  send(play: Play): void;
  /** Asks for the whole round afresh. */
  watch(): void;
}

/** A match that the server referees. */
export class OnlineMatch extends LiveMatch {
  /** Whether the server has answered since it was last asked afresh. Until then it takes no play. */
  private isInTouch = false;
  private recoveredAt = -Infinity;

  constructor(
    adapter: GameAdapter,
    game: VersusMatch,
    private readonly line: Line,
  ) {
    super(adapter, game.players.length);
    this.run();
  }

  override hear(bulletin: Bulletin): void {
    this.isInTouch ||= bulletin.opening !== null;
    super.hear(bulletin);
  }

  loseTouch(): void {
    this.isInTouch = false;
  }

  /** For a match that has ended with no last bulletin. */
  halt(): void {
    this.isRunning.value = false;
  }

  protected override exchange(now: number): void {
    if (!this.isInTouch) return;
    const play = this.boards.flush();
    if (play) this.line.send(play);
    if (this.boards.isLost() && now - this.recoveredAt > RECOVERY_GAP_MS) {
      this.recoveredAt = now;
      this.line.watch();
    }
  }
}
