// What a player has typed for a chat and the server does not have yet. It belongs to the room and
// the tab, so it outlasts a match's start, its end, a rematch and a reload.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { ChatLine } from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import { randomId } from "#lib/random/random";
import { storedForPlayer } from "#lib/storage/playerData";
import { chatText } from "#lib/text/chat";
import { messageOf } from "#lib/text/format";

const RETRY_MS = 2_000;

const unsentLine = v.object({
  /** `lobby/chat`, `four/games/ID/chat` or `versus/matches/ID/chat`. */
  path: v.string(),
  text: v.string(),
  key: v.string(),
  /** The id of the latest line in the chat when this one was typed. */
  after: v.number(),
});
export type UnsentLine = v.InferOutput<typeof unsentLine>;

const typed = v.object({ text: v.string(), unsent: v.array(unsentLine) });
type Typed = v.InferOutput<typeof typed>;

const byPlace = { byPlace: v.fallback(v.record(v.string(), typed), {}) };
const saved = storedForPlayer("chat", byPlace, "tab");
const drafts = new Map<string, ChatDraft>();

function postLine({ path, text, key }: UnsentLine): Promise<ChatLine> {
  const [kind, , id = ""] = path.split("/");
  const request = {
    body: { text },
    idempotencyKey: key,
    wording: { rate_limited: chatText.tooFast },
  };
  if (kind === "lobby") return call("POST /lobby/chat", request);
  const room = kind === "four" ? "/four/games/{id}" : "/versus/matches/{id}";
  return call(`POST ${room}/chat`, { ...request, path: { id } });
}

export class ChatDraft {
  /** Why the last line was refused. */
  readonly problem = signal<string>();
  /** Called with each line as the server has stored it. */
  onSent: (line: ChatLine) => void = () => {};
  private isSending = false;

  private constructor(private readonly place: string) {}

  /** `place` is the lobby or a room. */
  static of(place: string): ChatDraft {
    const draft = drafts.get(place) ?? new ChatDraft(place);
    drafts.set(place, draft);
    void draft.deliver();
    return draft;
  }

  get isForRoom(): boolean {
    return this.place !== "lobby";
  }

  get text(): string {
    return this.typed.text;
  }

  set text(text: string) {
    this.save({ text });
  }

  /** Oldest first. */
  get unsent(): readonly UnsentLine[] {
    return this.typed.unsent;
  }

  /**
   * Empties the box at once, so that the next line can be typed while this one is on its way. A
   * stock `phrase` is sent in place of what is in the box, which stays.
   */
  send(path: string, after: number, phrase?: string): void {
    const [text, { unsent }] = [phrase ?? this.text, this.typed];
    if (text.trim() === "") return;
    this.problem.value = undefined;
    this.save({
      text: phrase ? this.text : "",
      unsent: [...unsent, { path, text, after, key: randomId() }],
    });
    void this.deliver();
  }

  private get typed(): Typed {
    return saved.value.byPlace[this.place] ?? { text: "", unsent: [] };
  }

  private save(changes: Partial<Typed>): void {
    const all = Object.entries({
      ...saved.value.byPlace,
      [this.place]: { ...this.typed, ...changes },
    });
    const kept = all.filter(([, { text, unsent }]) => text !== "" || unsent.length > 0);
    saved.update({ byPlace: Object.fromEntries(kept) });
  }

  /** One at a time, so that lines arrive in order. */
  private async deliver(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let line = this.unsent[0]; line; line = this.unsent[0]) await this.post(line);
    this.isSending = false;
  }

  private async post(line: UnsentLine): Promise<void> {
    try {
      this.onSent(await postLine(line));
      this.save({ unsent: this.unsent.slice(1) });
    } catch (error) {
      if (error instanceof ApiError && error.code === "unreachable") {
        // It may have arrived, but with the same key it is posted only once.
        await new Promise((retry) => setTimeout(retry, RETRY_MS));
      } else {
        this.problem.value = messageOf(error);
        const words = [...this.unsent.map(({ text }) => text), this.text];
        this.save({ text: words.filter(Boolean).join(" "), unsent: [] });
      }
    }
  }
}
