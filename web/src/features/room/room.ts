import { computed, type Signal, signal } from "@preact/signals";
import type { RoomGame, ServerMessage } from "#generated/types/protocol";
import { wordingOf } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { refreshInvites } from "#lib/api/invites";
import { Chat } from "#lib/chat/chat";
import { listingOf, seatOf } from "#lib/listings/listing";
import { gamePath } from "#lib/site/paths";
import { type Subscription, socket } from "#lib/socket/socket";
import { gameTopic } from "#lib/socket/topics";
import { messageOf } from "#lib/text/format";

/** A reload is over sooner than this, and is not worth remarking on. */
export const BLINK_MS = 1_500;

/** Something that the server said, and when it arrived, from which its times are counted on. */
export interface Timestamped<T> {
  readonly value: T;
  readonly at: number;
}

export function timestamped<T>(value: T): Timestamped<T> {
  return { value, at: performance.now() };
}

/** Where a rematch stands for the visitor, if they could have one. */
export type RematchOffer = "open" | "made" | "received" | undefined;

interface Absences<Seat extends string | number> {
  readonly away_ms: Readonly<Record<Seat, number | null>>;
}

/** One room of any game, as this browser knows it. A subclass hears its game's own messages. */
export abstract class OnlineRoom<
  Game extends RoomGame,
  Seat extends string | number,
  Presence extends Absences<Seat>,
  Action extends object,
> {
  readonly latest: Signal<Timestamped<Game>>;
  readonly presence = signal<Timestamped<Presence>>();
  readonly chat: Chat;
  /** Why the last thing that the player tried did not work. */
  readonly refusal = signal<string>();
  /** Says that the player's offer was declined, until the next thing happens. */
  readonly declined = signal<string>();
  protected readonly subscription: Subscription;
  readonly game = computed(() => this.latest.value.value);
  readonly listing = computed(() => listingOf(this.game.value));
  /** Requests that await their answers. */
  private readonly asking = new Map<string, Promise<boolean>>();

  constructor(game: Game) {
    this.latest = signal(timestamped(game));
    this.chat = new Chat(this.listing.value);
    this.subscription = socket.subscribe(
      gameTopic(game.id, () => this.game.value.seq),
      {
        onWatch: () => this.onWatch(),
        onMessage: (message) => {
          this.chat.receive(message);
          this.receive(message);
        },
      },
    );
  }

  abstract get rematchOffer(): RematchOffer;

  get chatHint(): string {
    const listing = this.listing.value;
    return !seatOf(listing, me.value?.id) && listing.status !== "finished"
      ? "The players see what spectators say once the game is over."
      : "Nobody has said anything yet.";
  }

  /** The most pressing thing to say. With no connection, all else may be out of date. */
  get notice(): string | undefined {
    return socket.trouble.value ?? this.refusal.value ?? this.declined.value;
  }

  /** Where the rematch is, once there is one. Spectators of this game go to watch it. */
  get nextPath(): string | undefined {
    const [id, listing] = [this.game.value.next_game, this.listing.value];
    return id ? gamePath(listing.game, id, { watch: !seatOf(listing, me.value?.id) }) : undefined;
  }

  /** How long a seat's player has been away at `now`, or null if they are here. */
  awayMs(seat: Seat, now: number): number | null {
    const presence = this.presence.value;
    const away = presence?.value.away_ms[seat] ?? null;
    return presence && away !== null && socket.link.value === "open"
      ? away + now - presence.at
      : null;
  }

  /** Says whether the server agreed. */
  act(action: Action): Promise<boolean> {
    return this.ask(JSON.stringify(action), () => this.postAction(action));
  }

  join(): Promise<boolean> {
    return this.ask("join", () => this.postJoin());
  }

  close(): void {
    this.subscription.close();
  }

  protected abstract postAction(action: Action): Promise<Game>;
  protected abstract postJoin(): Promise<Game>;

  /** Called whenever the server has been asked for the room afresh, as after each reconnection. */
  protected onWatch(): void {
    // The server may have been started again to be reached from other computers.
    if (this.game.value.status === "waiting") void refreshInvites();
    this.chat.startAfresh();
  }

  protected receive(message: ServerMessage): void {
    if (message.type === "error") this.refusal.value = wordingOf(message.problem.code);
  }

  /** A copy with the same number is taken too: after an outage, its clocks are the right ones. */
  protected accept(game: Game): void {
    if (game.seq < this.game.value.seq) return;
    this.refusal.value = undefined;
    if (game.seq > this.game.value.seq) this.declined.value = undefined;
    this.latest.value = timestamped(game);
  }

  /** A second tap before the answer is the same request, and not one more. */
  private ask(key: string, post: () => Promise<Game>): Promise<boolean> {
    const answer = this.asking.get(key) ?? this.send(post).finally(() => this.asking.delete(key));
    this.asking.set(key, answer);
    return answer;
  }

  private async send(post: () => Promise<Game>): Promise<boolean> {
    try {
      this.accept(await post());
      return true;
    } catch (error) {
      this.refusal.value = messageOf(error);
      return false;
    }
  }
}
