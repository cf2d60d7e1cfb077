// Finished runs on their way to the server. Each stays in the browser until it has been answered,
// which is safe because the server counts a repeat once.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { CheckedRun } from "#generated/types/protocol";
import { fromBase64, toBase64 } from "../base64";
import { messageOf } from "../format";
import { ApiError, call } from "../net/api";
import { stored } from "../settings/stored";

export type Submission =
  | { readonly state: "sending" | "waiting" }
  | { readonly state: "checked"; readonly checked: CheckedRun }
  | { readonly state: "refused"; readonly reason: string };

const RETRY_MS = { first: 2_000, longest: 60_000 };

const outbox = stored("outbox", { replays: v.fallback(v.array(v.string()), []) });
/** This page's own, by replay. Another tab may take one from the outbox first. */
const awaited = new Map<string, Signal<Submission>>();
/** The server's latest answer. */
export const lastChecked = signal<CheckedRun>();

let delivering: Promise<void> = Promise.resolve();
let retry: { timer?: number; waitMs: number } = { waitMs: RETRY_MS.first };

export function submit(bytes: Uint8Array): ReadonlySignal<Submission> {
  const replay = toBase64(bytes);
  const submission = signal<Submission>({ state: "sending" });
  awaited.set(replay, submission);
  outbox.update({ replays: [...outbox.value.replays, replay] });
  void deliver();
  return submission;
}

/** Sends all that is waiting, and tries again later if the server cannot be reached. */
export function deliver(): Promise<void> {
  delivering = delivering.then(async () => {
    clearTimeout(retry.timer);
    for (const replay of new Set([...outbox.value.replays, ...awaited.keys()])) {
      const answer = await send(replay);
      if (answer.state === "waiting") return putOff();
      const submission = awaited.get(replay);
      if (submission) submission.value = answer;
      awaited.delete(replay);
      outbox.update({ replays: outbox.value.replays.filter((other) => other !== replay) });
    }
    retry = { waitMs: RETRY_MS.first };
  });
  return delivering;
}

async function send(replay: string): Promise<Submission> {
  try {
    const checked = await call<CheckedRun>("POST", "runs", fromBase64(replay));
    lastChecked.value = checked;
    return { state: "checked", checked };
  } catch (error) {
    const isTemporary = error instanceof ApiError && error.isTemporary;
    return isTemporary ? { state: "waiting" } : { state: "refused", reason: messageOf(error) };
  }
}

function putOff(): void {
  for (const submission of awaited.values()) submission.value = { state: "waiting" };
  const timer = setTimeout(deliver, retry.waitMs);
  retry = { timer, waitMs: Math.min(RETRY_MS.longest, retry.waitMs * 2) };
}
