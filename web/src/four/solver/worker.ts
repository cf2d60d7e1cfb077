// Works on each open question in turn, a slice at a time, so that quick answers come first and a
// cancellation is heard between slices.

import init, { Engine } from "#generated/solver/rules";
import { messageOf } from "#shared/format";
import { moduleLoader } from "#shared/wasm";
import type { Asked, FromWorker, ToWorker } from "./messages";

let engine: Engine | undefined;
let open: Asked[] = [];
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

function tell(message: FromWorker): void {
  postMessage(message);
}

function fail(error: unknown): void {
  tell({ type: "failed", cause: messageOf(error) });
}

function schedule(): void {
  if (isScheduled || !engine || open.length === 0) return;
  isScheduled = true;
  turns.port2.postMessage(null);
}

function takeTurn(): void {
  const asked = open.shift();
  if (!asked || !engine) return;
  const answer: unknown = Reflect.apply(engine[asked.question], engine, asked.terms);
  if (answer === null) open.push(asked);
  else tell({ type: "answer", id: asked.id, answer });
}

async function load(url: string): Promise<void> {
  await moduleLoader(init, url)();
  engine = new Engine();
  schedule();
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "load") load(data.url).catch(fail);
  else if (data.type === "ask") open.push(data);
  else open = open.filter(({ id }) => id !== data.id);
  schedule();
});
