import type { Answer, FromWorker, Question, Terms, ToWorker } from "./messages";

interface Asker<T> {
  answered(answer: T): void;
  failed(cause: string): void;
}

/** Long enough to go from one page to the next and keep what the engine has learned. */
const LINGER_MS = 10_000;

/** An engine in a Web Worker, which is started when it is needed. */
export class Remote<Engine> {
  private readonly askers = new Map<number, Asker<unknown>>();
  private worker: Worker | undefined;
  private lastId = 0;
  private users = 0;
  private lingering: number | undefined;

  /** `name` begins the sentences that tell of trouble. `url` is that of the engine's module. */
  constructor(
    private readonly name: string,
    private readonly WorkerClass: new () => Worker,
    private readonly url: string,
  ) {}

  /** Keeps the engine, and its memory, until the function returned is called. */
  hold(): () => void {
    this.users += 1;
    clearTimeout(this.lingering);
    this.start();
    return () => {
      this.users -= 1;
      if (this.users === 0) this.lingering = setTimeout(() => this.stop("was closed."), LINGER_MS);
    };
  }

  /** Returns a function that withdraws the question. */
  ask<Q extends Question<Engine>>(
    question: Q,
    terms: Terms<Engine, Q>,
    asker: Asker<Answer<Engine, Q>>,
  ): () => void {
    this.start();
    const id = ++this.lastId;
    this.askers.set(id, asker);
    this.send({ type: "ask", id, question, terms });
    return () => {
      if (this.askers.delete(id)) this.send({ type: "cancel", id });
    };
  }

  call<Q extends Question<Engine>>(
    question: Q,
    ...terms: Terms<Engine, Q>
  ): Promise<Answer<Engine, Q>> {
    const answer = new Promise<Answer<Engine, Q>>((answered, reject) => {
      this.ask(question, terms, { answered, failed: (cause) => reject(new Error(cause)) });
    });
    return answer.finally(this.hold());
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private start(): void {
    if (this.worker) return;
    this.worker = new this.WorkerClass();
    this.worker.onerror = () => this.stop("did not load.");
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "failed") return this.stop(`stopped: ${data.cause}`);
      this.askers.get(data.id)?.answered(data.answer);
      this.askers.delete(data.id);
    };
    this.send({ type: "load", url: this.url });
  }

  private stop(how: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const asker of this.askers.values()) asker.failed(`${this.name} ${how}`);
    this.askers.clear();
  }
}
