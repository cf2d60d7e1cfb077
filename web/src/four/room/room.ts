import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Action } from "#generated/types/four";
import type {
  FourGame,
  FourMove,
  FourNews,
  Presence,
  ServerMessage,
} from "#generated/types/protocol";
import { messageOf } from "#shared/format";
import { ApiError, call } from "#shared/net/api";
import { me } from "#shared/net/identity";
import { Socket } from "#shared/net/socket";
import { Chat } from "#shared/online/chat";
import { viewBoard } from "../rules";
import { sideOf } from "../sides";

const RETRY_MS = 2_000;

/** Something that the server said, and when it arrived, from which its times are counted on. */
export interface Dated<T> {
  readonly value: T;
  readonly at: number;
}

function dated<T>(value: T): Dated<T> {
  return { value, at: performance.now() };
}

/** One online game, as this browser knows it. */
export class Room {
  readonly latest: Signal<Dated<FourGame>>;
  readonly presence = signal<Dated<Presence>>();
  readonly chat: Chat;
  /** Why the last thing that the player tried did not work, or that their offer was declined. */
  readonly refusal = signal<string>();
  readonly socket: Socket;
  /** A move that is shown already, and is sent until the server answers. */
  private readonly pending = signal<FourMove>();
  private readonly path: string;
  private retryTimer: number | undefined;

  readonly game = computed(() => this.latest.value.value);

  readonly mySide = computed(() => sideOf(this.game.value, me.value?.id));

  readonly view = computed(() =>
    viewBoard(this.game.value.moves + (this.pending.value?.column ?? "")),
  );

  readonly isMyTurn = computed(
    () => this.game.value.status === "playing" && this.view.value.turn === this.mySide.value,
  );

  constructor(game: FourGame) {
    this.path = `four/games/${game.id}`;
    this.latest = signal(dated(game));
    this.chat = new Chat(`${this.path}/chat`);
    this.socket = new Socket({
      opened: () => {
        this.socket.send({ type: "watch", game: game.id, after: this.game.value.seq });
        void this.deliver();
      },
      received: (message) => this.receive(message),
    });
  }

  play(column: number): void {
    if (!this.isMyTurn.value) return;
    this.pending.value = { ply: this.game.value.moves.length, column };
    this.refusal.value = undefined;
    void this.deliver();
  }

  act(action: Action): Promise<void> {
    return this.ask("actions", { action });
  }

  join(): Promise<void> {
    return this.ask("join", {});
  }

  close(): void {
    clearTimeout(this.retryTimer);
    this.pending.value = undefined;
    this.socket.close();
  }

  private receive(message: ServerMessage): void {
    if (message.type === "four_game") this.hear(message);
    else if (message.type === "presence") this.presence.value = dated(message.presence);
    else if (message.type === "chat") this.chat.hear(message.lines);
    else if (message.type === "error") {
      this.refusal.value = message.problem.detail;
      if (message.problem.code !== "not_found") this.socket.startOver();
    }
  }

  private hear({ game, events }: FourNews): void {
    this.accept(game);
    const last = events.at(-1);
    const wasDeclined = last?.type === "draw_declined" || last?.type === "rematch_declined";
    if (wasDeclined && this.mySide.value && last.side !== this.mySide.value) {
      this.refusal.value = "Your opponent declined";
    }
  }

  /** A copy with the same number is taken too: after an outage, its clocks are the right ones. */
  private accept(game: FourGame): void {
    if (game.seq < this.game.value.seq) return;
    batch(() => {
      const isAwaited = game.status === "playing" && game.moves.length === this.pending.value?.ply;
      if (!isAwaited) this.pending.value = undefined;
      this.refusal.value = undefined;
      this.latest.value = dated(game);
    });
  }

  private async ask(route: string, body: object): Promise<void> {
    try {
      this.accept(await call("POST", `${this.path}/${route}`, body));
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }

  /** A move names its number, so sending it twice is harmless. */
  private async deliver(): Promise<void> {
    const move = this.pending.value;
    if (!move) return;
    try {
      this.accept(await call("POST", `${this.path}/moves`, move));
    } catch (error) {
      if (move !== this.pending.value) return;
      if (error instanceof ApiError && error.isTemporary) {
        this.refusal.value = "Your move has not gone through yet. Still trying.";
        clearTimeout(this.retryTimer);
        this.retryTimer = setTimeout(() => void this.deliver(), RETRY_MS);
      } else {
        this.pending.value = undefined;
        this.refusal.value = messageOf(error);
      }
    }
  }
}
