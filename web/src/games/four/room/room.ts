import { batch, computed, signal } from "@preact/signals";
import { OnlineRoom, type RematchOffer, timestamped } from "#features/room/room";
import type { Action, Side } from "#generated/types/four";
import type {
  FourAction,
  FourGame,
  FourMove,
  FourNews,
  Presence,
  ServerMessage,
} from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { messageOf } from "#lib/text/format";
import { playablePart, viewBoard } from "../rules";
import { hasBothPlayers, sideOf } from "../sides";
import { leaveUnsentMove, storeUnsentMove, takeUnsentMove } from "./unsentMoves";

const RETRY_MS = 2_000;

/** One online game of Four in a Row. */
export class Room extends OnlineRoom<FourGame, Side, Presence, FourAction> {
  /** A move that is shown already, and is sent until the server answers. */
  private readonly pending = signal(takeUnsentMove(this.game.value));
  private retryTimer: number | undefined;

  readonly mySide = computed(() => sideOf(this.game.value, me.value?.id));

  readonly view = computed(() =>
    viewBoard(playablePart(this.game.value.moves + (this.pending.value?.column ?? ""))),
  );

  readonly isMyTurn = computed(
    () => this.game.value.status === "playing" && this.view.value.turn === this.mySide.value,
  );

  /** What the server says that this visitor may do. */
  get actions(): readonly Action[] {
    return this.mySide.value ? this.game.value.actions[this.mySide.value] : [];
  }

  get rematchOffer(): RematchOffer {
    if (this.actions.includes("accept_rematch")) return "received";
    if (this.actions.includes("offer_rematch")) return "open";
    return this.mySide.value && hasBothPlayers(this.game.value) ? "made" : undefined;
  }

  play(column: number): void {
    if (!this.isMyTurn.value) return;
    this.setPending({ ply: this.game.value.moves.length, column });
    this.refusal.value = undefined;
    this.declined.value = undefined;
    void this.deliver();
  }

  override close(): void {
    clearTimeout(this.retryTimer);
    this.pending.value = undefined;
    leaveUnsentMove(this.game.value.id);
    super.close();
  }

  protected postAction(body: FourAction): Promise<FourGame> {
    return call("POST /four/games/{id}/actions", { path: { id: this.game.value.id }, body });
  }

  protected postJoin(): Promise<FourGame> {
    return call("POST /four/games/{id}/join", { path: { id: this.game.value.id } });
  }

  protected override onWatch(): void {
    super.onWatch();
    void this.deliver();
  }

  protected override receive(message: ServerMessage): void {
    if (message.type === "four_game") this.hear(message);
    else if (message.type === "presence") this.presence.value = timestamped(message.presence);
    else super.receive(message);
  }

  protected override accept(game: FourGame): void {
    batch(() => {
      super.accept(game);
      const { status, moves } = this.game.value;
      const isAwaited = status === "playing" && moves.length === this.pending.value?.ply;
      if (this.pending.value && !isAwaited) this.setPending(undefined);
    });
  }

  private setPending(move: FourMove | undefined): void {
    this.pending.value = move;
    storeUnsentMove(this.game.value.id, move);
  }

  private hear({ game, events }: FourNews): void {
    this.accept(game);
    const last = events.at(-1);
    const wasDeclined = last?.type === "draw_declined" || last?.type === "rematch_declined";
    if (wasDeclined && this.mySide.value && last.side !== this.mySide.value) {
      this.declined.value = "Your opponent declined";
    }
  }

  /** A move names its number, so sending it twice is harmless. */
  private async deliver(): Promise<void> {
    const move = this.pending.value;
    if (!move) return;
    try {
      const path = { id: this.game.value.id };
      this.accept(await call("POST /four/games/{id}/moves", { path, body: move }));
    } catch (error) {
      if (move !== this.pending.value) return;
      // A server that cannot store moves may stay so, and its player should hear why.
      if (error instanceof ApiError && error.isTemporary && error.code !== "storage_unavailable") {
        this.refusal.value = "Your move has not gone through yet. Still trying.";
        clearTimeout(this.retryTimer);
        this.retryTimer = setTimeout(() => void this.deliver(), RETRY_MS);
      } else {
        this.setPending(undefined);
        this.refusal.value = messageOf(error);
      }
    }
  }
}
