import { messageOf } from "#lib/text/format";
import type { Call, FromWorker, ToWorker } from "./messages";

/**
 * Makes this worker answer calls to the engine that `load` gives. One that `isUnfinished` is
 * made again after the others, so quick answers come first and a cancellation is heard between turns.
 */
export function serve(
  load: (url: string) => Promise<object>,
  isUnfinished: (answer: unknown) => boolean = () => false,
): void {
  let engine: object | undefined;
  let open: Call[] = [];
  let isScheduled = false;

  // Unlike a timer, a message to oneself is not held back for 4 ms.
  const turns = new MessageChannel();
  turns.port1.onmessage = () => {
    isScheduled = false;
    try {
      takeTurn();
      schedule();
    } catch (error) {
      fail(error);
    }
  };

  function schedule(): void {
    if (isScheduled || !engine || open.length === 0) return;
    isScheduled = true;
    turns.port2.postMessage(null);
  }

  function takeTurn(): void {
    const call = open.shift();
    if (!call || !engine) return;
    const answer: unknown = Reflect.apply(Reflect.get(engine, call.method), engine, call.args);
    if (isUnfinished(answer)) open.push(call);
    else postToPage({ type: "answer", id: call.id, answer });
  }

  async function start(url: string): Promise<void> {
    engine = await load(url);
    schedule();
  }

  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === "load") start(data.url).catch(fail);
    else if (data.type === "ask") open.push(data);
    else open = open.filter(({ id }) => id !== data.id);
    schedule();
  });
}

function postToPage(message: FromWorker): void {
  postMessage(message);
}

function fail(error: unknown): void {
  postToPage({ type: "failed", cause: messageOf(error) });
}
