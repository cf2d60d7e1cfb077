import { computed, type Signal, signal } from "@preact/signals";
import type { Presence, RoomGame, ServerMessage, VersusPresence } from "#generated/types/protocol";
import { wordingOf } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { refreshInvites } from "#lib/api/invites";
import { Chat } from "#lib/chat/chat";
import { SIDES } from "#lib/listings/listing";
import { elapsedSince } from "#lib/site/arcade";
import { type Subscription, socket } from "#lib/socket/socket";
import { gameTopic } from "#lib/socket/topics";
import { messageOf } from "#lib/text/format";
import { postAction, postJoin } from "./requests";
import { canTakeSeat, permits, type RoomAction, stateOf } from "./state";

/** A reload is over sooner than this, so a shorter absence is not shown. */
export const AWAY_SHOWN_AFTER_MS = 1_500;

/** Something that the server said, and when it arrived, from which its times are counted on. */
interface Timestamped<T> {
  readonly value: T;
  readonly at: number;
}

function timestamped<T>(value: T): Timestamped<T> {
  return { value, at: performance.now() };
}

/** One match of any game, kept up to date from the socket. A subclass adds its game's play. */
export class Room<Game extends RoomGame = RoomGame> {
  readonly latest: Signal<Timestamped<Game>>;
  readonly game = computed(() => this.latest.value.value);
  readonly state = computed(() => stateOf(this.game.value, me.value?.id));
  readonly presence = signal<Timestamped<Presence | VersusPresence>>();
  readonly chat: Chat;
  /** Why the last thing that the player tried did not work. */
  readonly refusal = signal<string>();
  protected readonly subscription: Subscription;
  /** Requests that await their answers, by what they ask. */
  private readonly requests = new Map<string, Promise<boolean>>();
  /** From each request to watch until its answer, which tells what happened while disconnected. */
  private isCatchingUp = false;

  constructor(game: Game) {
    this.latest = signal(timestamped(game));
    this.chat = Chat.ofRoom(this.state.value);
    const topic = gameTopic(game.id, () => this.game.value.seq);
    this.subscription = socket.subscribe(topic, {
      onWatch: () => this.onWatch(),
      onMessage: (message) => this.receive(message),
    });
  }

  /** The most pressing thing to say. With no connection, all else may be out of date. */
  get notice(): string | undefined {
    return socket.connectionProblem.value ?? this.refusal.value;
  }

  /** How long a seat's player has been away at `now`, or 0 if they are here or it is not known. */
  awayMs(seat: number, now: number): number {
    const presence = this.presence.value;
    if (!presence || socket.link.value !== "open") return 0;
    const { away_ms } = presence.value;
    const away = (Array.isArray(away_ms) ? away_ms : SIDES.map((side) => away_ms[side]))[seat];
    return away == null ? 0 : Math.max(1, away + elapsedSince(presence.at, now));
  }

  /** Says whether the server agreed. */
  act(action: RoomAction): Promise<boolean> {
    return this.request(JSON.stringify(action), () => postAction(this.state.value, action));
  }

  join(): Promise<boolean> {
    return this.request("join", () => postJoin(this.state.value));
  }

  /**
   * For when the visitor goes to another page, which a reload does not. A guest gives up their seat
   * before the start. The host keeps theirs, since leaving may close the room.
   */
  close(): void {
    this.subscription.close();
    const state = this.state.value;
    if (permits(state, "leave") && state.me !== state.host) void this.act({ action: "leave" });
  }

  /** Called whenever the server has been asked for the room again, as after each reconnection. */
  protected onWatch(): void {
    this.isCatchingUp = true;
    // The server may have been restarted to be reached from other computers.
    if (this.game.value.status === "waiting") void refreshInvites();
    this.chat.startAfresh();
  }

  protected receive(message: ServerMessage): void {
    this.chat.receive(message);
    if (message.type === "four_game" || message.type === "versus_match") {
      const hadSeat = this.state.value.me !== undefined;
      this.accept(message.game);
      // A seat that was freed during an absence is taken back. One given up in another tab is not.
      if (this.isCatchingUp && hadSeat && canTakeSeat(this.state.value)) void this.join();
      this.isCatchingUp = false;
    } else if (message.type === "presence" || message.type === "versus_presence") {
      this.presence.value = timestamped(message.presence);
    } else if (message.type === "error") {
      this.refusal.value = wordingOf(message.problem.code);
    }
  }

  /** A copy with the same number is taken too, since its clocks and actions are newer. */
  protected accept(game: RoomGame): void {
    if (game.seq < this.game.value.seq) return;
    this.refusal.value = undefined;
    // Every copy is of the match that the room was opened with.
    this.latest.value = timestamped(game as Game);
  }

  /** A second tap before the answer shares the first one's request. */
  private request(key: string, post: () => Promise<RoomGame>): Promise<boolean> {
    const answer =
      this.requests.get(key) ?? this.send(post).finally(() => this.requests.delete(key));
    this.requests.set(key, answer);
    return answer;
  }

  private async send(post: () => Promise<RoomGame>): Promise<boolean> {
    try {
      this.accept(await post());
      return true;
    } catch (error) {
      this.refusal.value = messageOf(error);
      return false;
    }
  }
}
