import url from "#generated/solver/rules_bg.wasm?url";
import type { Answer, FromWorker, Question, Terms, ToWorker } from "./messages";
import SolverWorker from "./worker?worker";

interface Asker {
  answered(answer: unknown): void;
  failed(cause: string): void;
}

/** Long enough to go from one page to the next and keep what the solver has learned. */
const LINGER_MS = 10_000;

const askers = new Map<number, Asker>();
let worker: Worker | undefined;
let lastId = 0;
let users = 0;
let lingering: number | undefined;

function send(message: ToWorker): void {
  worker?.postMessage(message);
}

function start(): void {
  if (worker) return;
  worker = new SolverWorker();
  worker.onerror = () => stop("The solver did not load.");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === "failed") return stop(`The solver stopped: ${data.cause}`);
    askers.get(data.id)?.answered(data.answer);
    askers.delete(data.id);
  };
  send({ type: "load", url });
}

function stop(cause: string): void {
  worker?.terminate();
  worker = undefined;
  for (const asker of askers.values()) asker.failed(cause);
  askers.clear();
}

/** Keeps the solver, and its memory, until the function returned is called. */
export function holdSolver(): () => void {
  users += 1;
  clearTimeout(lingering);
  start();
  return () => {
    users -= 1;
    if (users === 0) lingering = setTimeout(() => stop("The solver was closed."), LINGER_MS);
  };
}

/** Asks the solver, and returns a function that withdraws the question. */
export function ask<Q extends Question>(
  question: Q,
  terms: Terms<Q>,
  asker: { answered(answer: Answer<Q>): void; failed(cause: string): void },
): () => void {
  start();
  const id = ++lastId;
  askers.set(id, asker);
  send({ type: "ask", id, question, terms });
  return () => {
    if (askers.delete(id)) send({ type: "cancel", id });
  };
}
