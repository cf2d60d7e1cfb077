import type { VersusMatch } from "#generated/types/protocol";
import type { Bulletin, Play, Targeting } from "#generated/types/versus";
import { isPaused } from "#lib/site/arcade";
import type { GameAdapter } from "./adapter";
import { LiveMatch } from "./liveMatch";
import type { MatchView } from "./matchView";

/** If a board goes out of step again at once, asking more often would not help. */
const RESYNC_GAP_MS = 3_000;

interface Connection {
  send(play: Play): void;
  setTargeting(targeting: Targeting): void;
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
  private readonly stopFollowingPauses: () => void;

  constructor(adapter: GameAdapter, game: VersusMatch, connection: Connection) {
    this.live = new LiveMatch(adapter, game.players.length, {
      sendPlay: (now) => {
        if (!this.hasOpening) return;
        const play = this.live.boards.flush();
        if (play) connection.send(play);
        if (this.live.boards.isLost() && now - this.resyncedAt > RESYNC_GAP_MS) {
          this.resyncedAt = now;
          connection.watch();
        }
      },
      setTargeting: connection.setTargeting,
    });
    this.view = this.live.view;
    // The server stops the round's clock for the host's pause, so this one stops with it.
    this.stopFollowingPauses = isPaused.subscribe((isOn) => {
      if (!isOn) return this.view.loop.run();
      this.live.send("release_all", performance.now());
      this.view.loop.pause();
    });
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
    this.stopFollowingPauses();
    this.view.loop.pause();
  }

  dispose(): void {
    this.stopFollowingPauses();
    this.live.dispose();
  }
}
