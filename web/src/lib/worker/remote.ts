import type { problemText } from "#lib/text/problems";
import type { Answer, Arguments, FromWorker, MethodName, ToWorker } from "./messages";

interface Caller<T> {
  answered(answer: T): void;
  failed(cause: string): void;
}

/** Long enough to go from one page to the next and keep what the engine has learned. */
const IDLE_MS = 10_000;

/** An engine in a Web Worker, which is started when it is needed. */
export class Remote<Engine> {
  private readonly callers = new Map<number, Caller<unknown>>();
  private worker: Worker | undefined;
  private lastId = 0;
  private users = 0;
  private idleTimer: number | undefined;

  /** `url` is that of the engine's module. */
  constructor(
    private readonly failureText: typeof problemText.computer,
    private readonly WorkerClass: new () => Worker,
    private readonly url: string,
  ) {}

  /** Keeps the engine, and its memory, until the function returned is called. */
  hold(): () => void {
    this.users += 1;
    clearTimeout(this.idleTimer);
    this.start();
    return () => {
      this.users -= 1;
      if (this.users === 0)
        this.idleTimer = setTimeout(() => this.stop(this.failureText.wasClosed), IDLE_MS);
    };
  }

  /** Returns a function that cancels the call. */
  ask<M extends MethodName<Engine>>(
    method: M,
    args: Arguments<Engine, M>,
    caller: Caller<Answer<Engine, M>>,
  ): () => void {
    this.start();
    const id = ++this.lastId;
    this.callers.set(id, caller);
    this.send({ type: "ask", id, method, args });
    return () => {
      if (this.callers.delete(id)) this.send({ type: "cancel", id });
    };
  }

  call<M extends MethodName<Engine>>(
    method: M,
    ...args: Arguments<Engine, M>
  ): Promise<Answer<Engine, M>> {
    const answer = new Promise<Answer<Engine, M>>((answered, reject) => {
      this.ask(method, args, { answered, failed: (cause) => reject(new Error(cause)) });
    });
    return answer.finally(this.hold());
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private start(): void {
    if (this.worker) return;
    this.worker = new this.WorkerClass();
    this.worker.onerror = () => this.stop(this.failureText.didNotLoad);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "failed") return this.stop(this.failureText.stopped(data.cause));
      this.callers.get(data.id)?.answered(data.answer);
      this.callers.delete(data.id);
    };
    this.send({ type: "load", url: this.url });
  }

  private stop(cause: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const caller of this.callers.values()) caller.failed(cause);
    this.callers.clear();
  }
}
