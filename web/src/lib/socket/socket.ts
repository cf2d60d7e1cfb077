import { signal } from "@preact/signals";
import type { ClientMessage, ServerMessage } from "#generated/types/protocol";
import { ApiError, apiAddress } from "#lib/api/api";
import { ban, identify } from "#lib/api/identity";

/** The server sends a heartbeat every 15 s. After this much silence it is asked for one. */
const QUIET_MS = 20_000;
const ANSWER_MS = 5_000;
const BACKOFF_MS = { first: 300, longest: 5_000 };

/** A stopping server's players come back over this long, and wait this long for it. */
const RESTART_MS = { spread: 1_000, longest: 60_000 };

const LOST = "Connection lost. Reconnecting…";
export const RESTARTING = "The arcade is restarting…";

type Link = "connecting" | "open" | "lost";

interface SocketListener {
  /** Called on every connection, to say again what it is for. */
  opened(): void;
  received(message: ServerMessage): void;
}

/** A socket that notices when it is dead, and comes back by itself. */
export class Socket {
  readonly link = signal<Link>("connecting");
  /** What to tell the player, while the link is lost. */
  readonly trouble = signal<string>();
  private restartedAt = -Infinity;
  private isIdentifying = false;
  private socket: WebSocket | undefined;
  /** Whatever is next due: a ping, giving up, or another attempt. */
  private timer: number | undefined;
  private failures = 0;
  private patience: number | undefined;
  private readonly life = new AbortController();

  constructor(private readonly listener: SocketListener) {
    // A phone that wakes may hold a socket that died while it slept.
    addEventListener("online", () => this.check(), this.life);
    addEventListener("offline", () => this.drop(), this.life);
    document.addEventListener("visibilitychange", () => this.check(), this.life);
    void this.connect();
  }

  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Makes it quicker to give up on a silent connection, and to try again. */
  expectNewsWithin(millis: number | undefined): void {
    this.patience = millis;
  }

  close(): void {
    this.life.abort();
    this.hangUp();
  }

  /** Drops the connection and makes another, for when something asked of this one has failed. */
  startOver(): void {
    this.failures = Math.max(this.failures, 3);
    this.drop();
  }

  /** The socket is the player's only if the cookie is there when it opens. */
  private async connect(): Promise<void> {
    if (this.isIdentifying) return;
    this.isIdentifying = true;
    try {
      const player = await identify();
      if (!this.life.signal.aborted) this.open(player.id);
    } catch (error) {
      this.drop(error instanceof ApiError && !error.isTemporary ? error.message : undefined);
    } finally {
      this.isIdentifying = false;
    }
  }

  private open(playerId: string): void {
    const address = apiAddress(`socket?player=${playerId}`);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    this.schedule(2 * ANSWER_MS, () => this.drop());
    socket.onopen = () => {
      this.link.value = "open";
      this.trouble.value = undefined;
      this.restartedAt = -Infinity;
      this.schedule(this.patience ?? QUIET_MS, () => this.check());
      this.listener.opened();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      this.failures = 0;
      this.schedule(this.patience ?? QUIET_MS, () => this.check());
      const message: ServerMessage = JSON.parse(event.data);
      if (message.type === "reconnect") this.moveOn();
      else this.listener.received(message);
    };
    socket.onclose = () => this.drop();
  }

  private check(): void {
    if (!this.socket) void this.connect();
    else if (this.link.peek() === "open") {
      this.send({ type: "ping" });
      this.schedule(this.patience ?? ANSWER_MS, () => this.drop());
    }
  }

  /** Another server may be ready, so the link is not called lost until an attempt has failed. */
  private moveOn(): void {
    this.hangUp();
    this.link.value = "connecting";
    this.restartedAt = performance.now();
    this.schedule(RESTART_MS.spread * Math.random(), () => void this.connect());
  }

  private drop(refusal?: string): void {
    if (this.life.signal.aborted) return;
    this.hangUp();
    const isRestarting = performance.now() - this.restartedAt < RESTART_MS.longest;
    this.link.value = "lost";
    this.trouble.value = refusal ?? (isRestarting ? RESTARTING : LOST);
    // Whether a ban has been lifted is asked only when the player comes back to the page.
    if (refusal !== undefined && refusal === ban.peek()) return;
    const wait = Math.min(
      (this.patience ?? Infinity) / 3,
      BACKOFF_MS.longest,
      BACKOFF_MS.first * 2 ** this.failures++,
    );
    // Spread out, so that a restarted server is not met by everyone at once.
    this.schedule(wait * (0.5 + Math.random() / 2), () => void this.connect());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private schedule(millis: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, millis);
  }
}
