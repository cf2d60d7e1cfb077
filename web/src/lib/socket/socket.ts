import { batch, signal } from "@preact/signals";
import type { ClientMessage, ProblemCode, ServerMessage } from "#generated/types/protocol";
import { ApiError, apiAddress, type Route, type RouteRequest, resolveRoute } from "#lib/api/api";
import { checkSession, identify } from "#lib/api/identity";
import { problemText } from "#lib/text/problems";
import { type Topic, topicKeyOf } from "./topics";

/** The server sends a heartbeat every 15 s. After this much silence it is asked for one. */
const QUIET_MS = 20_000;
const ANSWER_MS = 5_000;
const BACKOFF_MS = { first: 300, longest: 5_000 };

/** A stopping server's players reconnect over `spread`, and are told of a restart for `longest`. */
const RESTART_MS = { spread: 1_000, longest: 60_000 };

/** A new connection would be refused the same message again. Any other error may be a lost watch. */
const FINAL_ERRORS: readonly ProblemCode[] = ["not_found", "not_seated", "malformed", "hosts_only"];

export interface Subscriber {
  /** Called each time that the watch message has been sent, and never from within `subscribe`. */
  onWatch?(): void;
  /** Gets the topic's messages, and those that name no topic, such as errors. */
  onMessage(message: ServerMessage): void;
}

export interface Subscription {
  /** Asks the server for the topic's whole state again. */
  rewatch(): void;
  /** Makes the socket quicker to give up on a silent connection, and to try again. */
  expectNewsWithin(millis: number | undefined): void;
  close(): void;
}

interface Entry {
  readonly topic: Topic;
  readonly subscriber: Subscriber;
  /** Whether its topic has been watched for it on this connection. */
  isWatching: boolean;
  newsWithinMs?: number;
}

/**
 * A WebSocket that is open while anything subscribes. It notices a dead connection, makes another,
 * and watches every topic again.
 */
export class Socket {
  readonly link = signal<"connecting" | "open" | "lost">("connecting");
  /** What to tell the player, while the link is lost. */
  readonly connectionProblem = signal<string>();
  private readonly entries = new Set<Entry>();
  /** What to do with the reply to each request on this connection, by its id. */
  private readonly awaitedReplies = new Map<number, (isOk: boolean) => void>();
  private lastRequestId = 0;
  /** From the last attempt on this connection. */
  private claimError: (() => boolean) | undefined;
  private connection: WebSocket | undefined;
  /** Whose the connection is, if anyone's. */
  private playerId: string | undefined;
  private isIdentifying = false;
  /** Whatever is next due: a ping, giving up, or another attempt. */
  private timer: number | undefined;
  private failures = 0;
  private restartedAt = -Infinity;

  constructor() {
    // A phone that wakes may hold a connection that died while it slept.
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.drop());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    // A page with an open socket is not kept for Back.
    addEventListener("pagehide", () => this.disconnect());
    addEventListener("pageshow", ({ persisted }) => persisted && this.check());
  }

  subscribe(topic: Topic, subscriber: Subscriber): Subscription {
    const entry: Entry = { topic, subscriber, isWatching: false };
    this.entries.add(entry);
    if (this.connection && !this.playerId && this.needsPlayer) {
      this.disconnect();
      this.setLink("connecting");
    }
    if (this.connection) queueMicrotask(() => entry.isWatching || this.watch(entry));
    else void this.connect();
    return {
      rewatch: () => this.watch(entry),
      expectNewsWithin(millis) {
        entry.newsWithinMs = millis;
      },
      close: () => this.unsubscribe(entry),
    };
  }

  /** Does nothing while there is no connection. */
  send(message: ClientMessage): void {
    if (this.isOpen) this.connection?.send(JSON.stringify(message));
  }

  /**
   * Sends a message that is answered only if it is refused, and says whether there was a connection.
   * Errors name no message, so `claimError` is asked whether the next one belongs to this.
   */
  attempt(message: ClientMessage, claimError: () => boolean): boolean {
    if (!this.isOpen) return false;
    this.claimError = claimError;
    this.send(message);
    return true;
  }

  /**
   * Calls a route in order with this connection's watches, which an HTTP request would not be.
   * `onReply` is not called if the connection ends first.
   */
  request<R extends Route>(
    route: R,
    input: RouteRequest<R>,
    onReply: (isOk: boolean) => void,
  ): void {
    const [id, { method, path, body }] = [++this.lastRequestId, resolveRoute(route, input)];
    this.awaitedReplies.set(id, onReply);
    this.send({ type: "request", id, method, path: `/api/v1${path}`, body: body ?? {} });
  }

  /** Drops the connection and makes another, for when something asked of this one has failed. */
  startOver(): void {
    if (!this.connection) return;
    this.failures = Math.max(this.failures, 3);
    this.drop();
  }

  private get isOpen(): boolean {
    return this.connection?.readyState === WebSocket.OPEN;
  }

  private get needsPlayer(): boolean {
    return [...this.entries].some(({ topic }) => !topic.isBackground);
  }

  /** The longest silence that every subscriber can bear. */
  private get newsWithinMs(): number {
    return Math.min(...[...this.entries].map(({ newsWithinMs = Infinity }) => newsWithinMs));
  }

  private entriesOf(key: string | undefined): Entry[] {
    return [...this.entries].filter(({ topic }) => key === undefined || topic.key === key);
  }

  /** The server answers with the topic's whole state, which all of its subscribers then get. */
  private watch(entry: Entry): void {
    if (!this.isOpen || !this.entries.has(entry)) return;
    this.send(entry.topic.watch());
    for (const other of this.entriesOf(entry.topic.key)) {
      other.isWatching = true;
      other.subscriber.onWatch?.();
    }
  }

  private unsubscribe(entry: Entry): void {
    if (!this.entries.delete(entry)) return;
    const { key, unwatch } = entry.topic;
    if (this.entries.size === 0) {
      this.disconnect();
      this.failures = 0;
      this.setLink("connecting");
    } else if (this.entriesOf(key).length === 0) {
      this.send(unwatch);
    }
  }

  /** The connection is the player's only if the cookie is there when it opens. */
  private async connect(): Promise<void> {
    if (this.isIdentifying || this.entries.size === 0) return;
    this.isIdentifying = true;
    try {
      let player = this.needsPlayer ? undefined : await checkSession();
      if (!player && this.needsPlayer) player = await identify();
      if (this.entries.size > 0) this.open(player?.id);
    } catch (error) {
      this.drop(error instanceof ApiError && !error.isTemporary ? error : undefined);
    } finally {
      this.isIdentifying = false;
    }
  }

  private open(playerId: string | undefined): void {
    const address = apiAddress(`/socket?background=true${playerId ? `&player=${playerId}` : ""}`);
    address.protocol = address.protocol.replace("http", "ws");
    const connection = new WebSocket(address);
    this.connection = connection;
    this.playerId = playerId;
    this.schedule(2 * ANSWER_MS, () => this.drop());
    connection.onopen = () => {
      this.setLink("open");
      this.awaitNews();
      for (const entry of this.entries) if (!entry.isWatching) this.watch(entry);
    };
    connection.onmessage = (event: MessageEvent<string>) => {
      this.failures = 0;
      // A server that is stopping can still open a socket, so only a message shows that it is back.
      this.restartedAt = -Infinity;
      this.awaitNews();
      this.receive(JSON.parse(event.data));
    };
    connection.onclose = () => this.drop();
  }

  private receive(message: ServerMessage): void {
    if (message.type === "reconnect") {
      this.awaitRestart();
    } else if (message.type === "reply") {
      this.awaitedReplies.get(message.id)?.(message.status < 300);
      this.awaitedReplies.delete(message.id);
    } else if (message.type === "error" && this.claimError?.()) {
      this.claimError = undefined;
    } else if (message.type !== "heartbeat") {
      for (const entry of this.entriesOf(topicKeyOf(message))) {
        if (entry.isWatching && this.entries.has(entry)) entry.subscriber.onMessage(message);
      }
      if (message.type === "error" && !FINAL_ERRORS.includes(message.problem.code))
        this.startOver();
    }
  }

  private awaitNews(): void {
    this.schedule(Math.min(this.newsWithinMs, QUIET_MS), () => this.check());
  }

  private check(): void {
    if (!this.connection) void this.connect();
    else if (this.isOpen) {
      this.send({ type: "ping" });
      this.schedule(Math.min(this.newsWithinMs, ANSWER_MS), () => this.drop());
    }
  }

  /** Another server may be ready, so the link is not called lost until an attempt has failed. */
  private awaitRestart(): void {
    this.disconnect();
    this.setLink("connecting");
    this.restartedAt = performance.now();
    this.schedule(RESTART_MS.spread * Math.random(), () => void this.connect());
  }

  private drop(refusal?: ApiError): void {
    if (this.entries.size === 0) return;
    this.disconnect();
    const isRestarting = performance.now() - this.restartedAt < RESTART_MS.longest;
    const { restarting, connectionLost } = problemText;
    this.setLink("lost", refusal?.message ?? (isRestarting ? restarting : connectionLost));
    // Whether a ban has been lifted is asked only when the player comes back to the page.
    if (refusal?.code === "banned") return;
    const backoff = Math.min(BACKOFF_MS.longest, BACKOFF_MS.first * 2 ** this.failures++);
    const wait = Math.min(backoff, this.newsWithinMs / 3);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.schedule(wait * (0.5 + Math.random() / 2), () => void this.connect());
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.awaitedReplies.clear();
    this.claimError = undefined;
    for (const entry of this.entries) entry.isWatching = false;
    if (!this.connection) return;
    this.connection.onopen = null;
    this.connection.onmessage = null;
    this.connection.onclose = null;
    this.connection.close();
    this.connection = undefined;
  }

  private setLink(link: Socket["link"]["value"], problem?: string): void {
    batch(() => {
      this.link.value = link;
      this.connectionProblem.value = problem;
    });
  }

  private schedule(millis: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, millis);
  }
}

/** The page's one socket. */
export const socket = new Socket();
