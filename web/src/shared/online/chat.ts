import { signal } from "@preact/signals";
import type { ChatLine } from "#generated/types/protocol";
import { call } from "../net/api";

const LINES_KEPT = 300;

/** The lines of one chat. They arrive by socket and as answers, in any order and maybe twice. */
export class Chat {
  readonly lines = signal<readonly ChatLine[]>([]);
  /** The ids of those that have been on the screen. */
  readonly seen = signal<ReadonlySet<number>>(new Set());

  constructor(private readonly path: string) {}

  hear(lines: readonly ChatLine[]): void {
    const byId = new Map([...this.lines.value, ...lines].map((line) => [line.id, line]));
    this.lines.value = [...byId.values()].sort((a, b) => a.id - b.id).slice(-LINES_KEPT);
  }

  async say(text: string): Promise<void> {
    this.hear([await call("POST", this.path, { text })]);
  }
}
