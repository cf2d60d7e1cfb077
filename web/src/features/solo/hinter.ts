import { signal } from "@preact/signals";
import type { Computer } from "#generated/versus/rules";
import { messageOf } from "#lib/text/format";
import type { Remote } from "#lib/worker/remote";

export async function loadComputer(): Promise<Remote<Computer>> {
  return (await import("#lib/bot/remote")).computer;
}

/** Keeps a worker's advice in step with a game. The worker is fetched only once it is wanted. */
export class Hinter<Hint, Engine = Computer> {
  readonly hint = signal<Hint>();
  readonly problem = signal<string>();
  private position: string | undefined;
  private isAsking = false;

  constructor(
    private readonly load: () => Promise<Remote<Engine>>,
    private readonly ask: (worker: Remote<Engine>) => Promise<Hint | null>,
  ) {}

  /** `position` changes whenever the advice could, and is missing while none is wanted. */
  follow(position: string | undefined): void {
    if (position === this.position) return;
    this.position = position;
    this.hint.value = undefined;
    if (!this.isAsking) void this.askUntilCurrent();
  }

  /** One question at a time, so that quick play builds up no queue. */
  private async askUntilCurrent(): Promise<void> {
    this.isAsking = true;
    try {
      for (
        let asked: string | undefined;
        this.position !== undefined && asked !== this.position;
      ) {
        const worker = await this.load();
        asked = this.position;
        const hint = asked === undefined ? null : await this.ask(worker);
        if (asked === this.position) this.hint.value = hint ?? undefined;
      }
      this.problem.value = undefined;
    } catch (error) {
      this.problem.value = messageOf(error);
    }
    this.isAsking = false;
  }
}
