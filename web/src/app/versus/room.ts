import { signal } from "@preact/signals";
import { Room } from "#features/room/room";
import type { GameAdapter } from "#features/versus/adapter";
import { OnlineMatch } from "#features/versus/onlineMatch";
import type { RoomGame, ServerMessage, VersusMatch } from "#generated/types/protocol";
import { SOUNDS } from "#lib/audio/notifications";
import { socket } from "#lib/socket/socket";

/** In play the server is never quiet for this long, and a player has little time to come back. */
const LONGEST_SILENCE_MS = 3_000;

/** One room of Block Fall or Sandtris. */
export class VersusRoom extends Room<VersusMatch> {
  /** The boards, from the start on. */
  readonly match = signal<OnlineMatch>();
  private isClosed = false;

  constructor(
    readonly adapter: GameAdapter,
    game: VersusMatch,
  ) {
    super(game);
    this.syncBoards();
  }

  override close(): void {
    this.isClosed = true;
    super.close();
    this.match.value?.dispose();
  }

  protected override onWatch(): void {
    this.match.value?.awaitOpening();
    super.onWatch();
  }

  protected override receive(message: ServerMessage): void {
    if (message.type === "bulletin") this.match.value?.receive(message.bulletin);
    // Play that was sent just as another tab took the seat is refused, which is no fault.
    else if (message.type !== "error" || message.problem.code !== "not_seated")
      super.receive(message);
  }

  protected override accept(game: RoomGame): void {
    super.accept(game);
    this.syncBoards();
  }

  /** Creates the boards at the start, and stops them at the end. */
  private syncBoards(): void {
    const game = this.game.value;
    this.subscription.expectNewsWithin(game.status === "playing" ? LONGEST_SILENCE_MS : undefined);
    if (game.status === "finished") this.match.value?.stop();
    if (game.status !== "playing" || this.match.value || this.isClosed) return;
    const match = new OnlineMatch(this.adapter, game, {
      send: (play) => socket.send({ type: "play", game: game.id, play }),
      setTargeting: (targeting) => socket.send({ type: "target", game: game.id, targeting }),
      watch: () => this.subscription.rewatch(),
    });
    match.view.mainSeat.value = this.state.value.me?.seat ?? 0;
    this.match.value = match;
    // The countdown is called from frames, which a hidden tab does not get.
    if (this.state.value.me) match.view.soundPlayer.play(SOUNDS.start);
  }
}
