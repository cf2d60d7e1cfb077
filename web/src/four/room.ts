import { computed, signal } from "@preact/signals";
import type { FourGame, FourMove } from "#generated/types/protocol";
import { ApiError, call, messageOf } from "#shared/net/api";
import { identify, me } from "#shared/net/identity";
import { Socket } from "#shared/net/socket";
import { viewBoard } from "./rules";
import { SIDES } from "./sides";

const RETRY_MS = 2_000;

/** One online game, as this browser knows it. */
export class Room {
  readonly game = signal<FourGame>();
  readonly isMissing = signal(false);
  /** Why the last thing that the player tried did not work. */
  readonly refusal = signal<string>();
  /** A move that is shown already, and is sent until the server answers. */
  private readonly pending = signal<FourMove>();
  private retryTimer: number | undefined;

  readonly mySide = computed(() =>
    SIDES.find((side) => me.value && this.game.value?.players[side]?.id === me.value.id),
  );

  readonly view = computed(() =>
    viewBoard(`${this.game.value?.moves ?? ""}${this.pending.value?.column ?? ""}`),
  );

  readonly socket = new Socket({
    opened: () => {
      this.socket.send({ type: "watch", game: this.id, after: this.game.value?.seq ?? 0 });
      void this.deliver();
    },
    received: (message) => {
      if (message.type === "four_game") this.accept(message.game);
      if (message.type === "error") this.isMissing.value = message.problem.code === "not_found";
    },
  });

  constructor(readonly id: string) {
    identify().catch((error: unknown) => {
      this.refusal.value = messageOf(error);
    });
  }

  async join(): Promise<void> {
    try {
      this.accept(await call("POST", `four/games/${this.id}/join`, {}));
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }

  play(column: number): void {
    this.pending.value = { ply: this.view.value.tokens.length, column };
    this.refusal.value = undefined;
    void this.deliver();
  }

  close(): void {
    this.pending.value = undefined;
    this.socket.close();
  }

  private accept(game: FourGame): void {
    if (game.seq <= (this.game.value?.seq ?? 0)) return;
    if (game.moves.length !== this.pending.value?.ply) this.pending.value = undefined;
    this.game.value = game;
  }

  /** A move names its number, so sending it twice is harmless. */
  private async deliver(): Promise<void> {
    clearTimeout(this.retryTimer);
    const move = this.pending.value;
    if (!move) return;
    try {
      this.accept(await call("POST", `four/games/${this.id}/moves`, move));
    } catch (error) {
      if (error instanceof ApiError && error.isTemporary) {
        this.retryTimer = setTimeout(() => void this.deliver(), RETRY_MS);
      } else if (move === this.pending.value) {
        this.pending.value = undefined;
        this.refusal.value = messageOf(error);
      }
    }
  }
}
