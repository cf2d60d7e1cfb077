import type { VersusMatch } from "#generated/types/protocol";
import type { Bulletin, Play } from "#generated/types/versus";
import type { GameAdapter } from "./adapter";
import { LiveMatch } from "./liveMatch";
import type { MatchView } from "./matchView";

/** If a board goes out of step again at once, asking more often would not help. */
const RESYNC_GAP_MS = 3_000;

interface Connection {
  send(play: Play): void;
  /** Asks for the whole round again. */
  watch(): void;
}

/** A match that the server referees. */
export class OnlineMatch {
  readonly live: LiveMatch;
  readonly view: MatchView;
  /** The server takes no play until it has answered the last watch with an opening. */
  private hasOpening = false;
  private resyncedAt = -Infinity;

  constructor(adapter: GameAdapter, game: VersusMatch, connection: Connection) {
    this.live = new LiveMatch(adapter, game.players.length, (now) => {
      if (!this.hasOpening) return;
      const play = this.live.boards.flush();
      if (play) connection.send(play);
      if (this.live.boards.isLost() && now - this.resyncedAt > RESYNC_GAP_MS) {
        this.resyncedAt = now;
        connection.watch();
      }
    });
    this.view = this.live.view;
    this.view.loop.run();
  }

  receive(bulletin: Bulletin): void {
    this.hasOpening ||= bulletin.opening !== null;
    this.live.receive(bulletin);
  }

  awaitOpening(): void {
    this.hasOpening = false;
  }

  /** For a match that has ended with no last bulletin. */
  stop(): void {
    this.view.loop.pause();
  }

  dispose(): void {
    this.live.dispose();
  }
}
