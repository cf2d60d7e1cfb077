import { computed, signal } from "@preact/signals";
import { OnlineRoom, type RematchOffer, timestamped } from "#features/room/room";
import type { GameAdapter } from "#features/versus/adapter";
import { OnlineMatch } from "#features/versus/onlineMatch";
import type { ServerMessage, VersusMatch, VersusPresence } from "#generated/types/protocol";
import type { VersusAction } from "#generated/types/versus";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { SOUNDS } from "#lib/audio/notifications";
import { socket } from "#lib/socket/socket";

/** In play the server is never quiet for this long, and a player has little time to come back. */
const LIVE_PATIENCE_MS = 3_000;

/** One room of Block Fall or Sandtris. */
export class VersusRoom extends OnlineRoom<VersusMatch, number, VersusPresence, VersusAction> {
  /** The boards, from the start on. */
  readonly match = signal<OnlineMatch>();
  private isClosed = false;

  readonly mySeat = computed(() => {
    const seat = this.game.value.players.findIndex(({ id }) => id === me.value?.id);
    return seat < 0 ? undefined : seat;
  });

  constructor(
    readonly adapter: GameAdapter,
    game: VersusMatch,
  ) {
    super(game);
    this.follow();
  }

  get rematchOffer(): RematchOffer {
    const [{ rematch_offer, has_replay, ending }, mySeat] = [this.game.value, this.mySeat.value];
    if (mySeat === undefined || !(has_replay || ending === "void")) return undefined;
    if (rematch_offer === null) return "open";
    return rematch_offer === mySeat ? "made" : "received";
  }

  override close(): void {
    this.isClosed = true;
    super.close();
    this.match.value?.dispose();
  }

  protected postAction(body: VersusAction): Promise<VersusMatch> {
    return call("POST /versus/matches/{id}/actions", { path: { id: this.game.value.id }, body });
  }

  protected postJoin(): Promise<VersusMatch> {
    return call("POST /versus/matches/{id}/join", { path: { id: this.game.value.id } });
  }

  protected override onWatch(): void {
    this.match.value?.awaitOpening();
    super.onWatch();
  }

  protected override receive(message: ServerMessage): void {
    if (message.type === "bulletin") this.match.value?.receive(message.bulletin);
    else if (message.type === "versus_match") this.accept(message.game);
    else if (message.type === "versus_presence")
      this.presence.value = timestamped(message.presence);
    // A stretch may cross the news that another tab has taken the seat.
    else if (message.type !== "error" || message.problem.code !== "not_seated")
      super.receive(message);
  }

  protected override accept(game: VersusMatch): void {
    const before = this.game.value;
    super.accept(game);
    const wasMine = before.rematch_offer !== null && before.rematch_offer === this.mySeat.value;
    const { rematch_offer, next_game } = this.game.value;
    if (wasMine && rematch_offer === null && !next_game)
      this.declined.value = "The rematch was declined";
    this.follow();
  }

  private follow(): void {
    const game = this.game.value;
    this.subscription.expectNewsWithin(game.status === "playing" ? LIVE_PATIENCE_MS : undefined);
    if (game.status === "finished") this.match.value?.stop();
    if (game.status !== "playing" || this.match.value || this.isClosed) return;
    const match = new OnlineMatch(this.adapter, game, {
      send: (play) => socket.send({ type: "play", game: game.id, play }),
      watch: () => this.subscription.rewatch(),
    });
    match.view.mainSeat.value = this.mySeat.value ?? 0;
    this.match.value = match;
    // The countdown is called from frames, which a hidden tab does not get.
    if (this.mySeat.value !== undefined) match.view.soundPlayer.play(SOUNDS.start);
  }
}
