import { computed, signal } from "@preact/signals";
import { LIMITS } from "#generated/types/constants";
import type { ChatLine, ServerMessage } from "#generated/types/protocol";
import { me } from "#lib/api/identity";
import type { Listing } from "#lib/listings/listing";
import { ChatDraft, type UnsentLine } from "./chatDraft";
import { isMuted } from "./mutes";

/** Players' and spectators' lines count apart. The server does not report the removal of an older line. */
const LINES_KEPT = LIMITS.chatLines;
/** A server that has begun to answer a watch has sent the whole chat by then. */
const CONFIRM_WITHIN_MS = 1_000;

/** What is shown from an earlier watch, and the server has not repeated on this one. */
interface Unconfirmed {
  readonly ids: Set<number>;
  isOff: boolean;
  timer?: number;
}

/** The lines of one chat. They arrive by socket and as answers, in any order and maybe twice. */
export class Chat {
  private readonly received = signal<readonly ChatLine[]>([]);
  private readonly lastSeen = signal({ players: 0, spectators: 0 });
  private unconfirmed: Unconfirmed | undefined;

  /** False while the host has turned chat off. */
  readonly isOn = signal(true);
  readonly lines = computed(() => this.received.value.filter(({ player }) => !isMuted(player.id)));
  /** How many lines have not been on the screen. Spectators' may come late, so they count apart. */
  readonly unseen = computed(
    () => this.lines.value.filter((line) => line.id > this.lastSeen.value[kindOf(line)]).length,
  );

  readonly draft: ChatDraft;
  private static lastOfRoom: Chat | undefined;

  /** The chat of a game's room or, with none, of the lobby. Lines are posted to that game. */
  constructor(private game?: Listing) {
    this.draft = ChatDraft.of(game ? `room ${game.room}` : "lobby");
    this.draft.onSent = (line) => this.add([line]);
  }

  /** Carries on the last room's chat if this is its rematch, so that read lines stay read. */
  static ofRoom(game: Listing): Chat {
    const last = Chat.lastOfRoom;
    const isSameRoom = last?.game && [game.id, game.previous_game].includes(last.game.id);
    Chat.lastOfRoom = isSameRoom ? last : new Chat(game);
    Chat.lastOfRoom.game = game;
    return Chat.lastOfRoom;
  }

  /** The player's lines that are on their way. The socket may bring one before its answer does. */
  get unsent(): readonly UnsentLine[] {
    const [first, ...rest] = this.draft.unsent;
    const isFirst = ({ id, player, text }: ChatLine): boolean =>
      player.id === me.value?.id && id > (first?.after ?? 0) && text === first?.text.trim();
    return this.received.value.some(isFirst) ? rest : this.draft.unsent;
  }

  /**
   * Call it with each request to watch. The server then sends every line again, but is silent about
   * those removed meanwhile. What is shown stays for a moment, so that nothing flickers.
   */
  startAfresh(): void {
    clearTimeout(this.unconfirmed?.timer);
    this.unconfirmed = {
      ids: new Set(this.received.value.map(({ id }) => id)),
      isOff: !this.isOn.value,
    };
  }

  /** Takes every message of the topic that this chat belongs to. */
  receive(message: ServerMessage): void {
    if (this.unconfirmed)
      this.unconfirmed.timer ??= setTimeout(() => this.dropUnconfirmed(), CONFIRM_WITHIN_MS);
    if (message.type === "chat") this.add(message.lines);
    else if (message.type === "chat_removed") this.remove(new Set(message.ids));
    else if (message.type === "chat_switched") {
      this.isOn.value = message.on;
      if (this.unconfirmed) this.unconfirmed.isOff = false;
    }
  }

  /** Sends what has been typed, or else a stock phrase. */
  send(phrase?: string): void {
    const owner = this.game ? this.game.route.slice(1).replace("{id}", this.game.id) : "lobby";
    this.draft.send(`${owner}/chat`, this.received.value.at(-1)?.id ?? 0, phrase);
  }

  markSeen(): void {
    const lastSeen = { ...this.lastSeen.peek() };
    for (const line of this.received.peek()) {
      lastSeen[kindOf(line)] = Math.max(lastSeen[kindOf(line)], line.id);
    }
    this.lastSeen.value = lastSeen;
  }

  private add(lines: readonly ChatLine[]): void {
    for (const { id } of lines) this.unconfirmed?.ids.delete(id);
    const byId = new Map([...this.received.value, ...lines].map((line) => [line.id, line]));
    const newestFirst = [...byId.values()].sort((a, b) => b.id - a.id);
    const counts = { players: 0, spectators: 0 };
    this.received.value = newestFirst
      .filter((line) => counts[kindOf(line)]++ < LINES_KEPT)
      .reverse();
  }

  private remove(ids: ReadonlySet<number>): void {
    if (ids.size > 0) this.received.value = this.received.value.filter(({ id }) => !ids.has(id));
  }

  private dropUnconfirmed(): void {
    if (!this.unconfirmed) return;
    this.remove(this.unconfirmed.ids);
    if (this.unconfirmed.isOff) this.isOn.value = true;
    this.unconfirmed = undefined;
  }
}

function kindOf({ spectator }: ChatLine): "players" | "spectators" {
  return spectator ? "spectators" : "players";
}
