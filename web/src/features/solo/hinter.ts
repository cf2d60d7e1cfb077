import { signal } from "@preact/signals";
import type { Computer } from "#generated/versus/rules";
import { messageOf } from "#lib/text/format";
import type { Remote } from "#lib/worker/remote";

/** Keeps the computer's advice in step with a game. The computer is fetched only once it is wanted. */
export class Hinter<Hint> {
  readonly hint = signal<Hint>();
  readonly problem = signal<string>();
  private about: string | undefined;
  private isAsking = false;

  constructor(private readonly ask: (computer: Remote<Computer>) => Promise<Hint | null>) {}

  /** `about` changes whenever the advice could, and is missing while none is wanted. */
  follow(about: string | undefined): void {
    if (about === this.about) return;
    this.about = about;
    this.hint.value = undefined;
    if (!this.isAsking) void this.catchUp();
  }

  /** One question at a time, so that quick play builds up no queue. */
  private async catchUp(): Promise<void> {
    this.isAsking = true;
    try {
      for (let asked: string | undefined; this.about !== undefined && asked !== this.about; ) {
        const { computer } = await import("#lib/bot/remote");
        asked = this.about;
        const hint = asked === undefined ? null : await this.ask(computer);
        if (asked === this.about) this.hint.value = hint ?? undefined;
      }
      this.problem.value = undefined;
    } catch (error) {
      this.problem.value = messageOf(error);
    }
    this.isAsking = false;
  }
}
