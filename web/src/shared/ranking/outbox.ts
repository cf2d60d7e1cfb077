// Finished runs on their way to the server. Each stays in the browser until it has been answered,
// which is safe because the server counts a repeat once.

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { CheckedRun } from "#generated/types/protocol";
import { fromBase64, toBase64 } from "../base64";
import { messageOf } from "../format";
import { ApiError, call } from "../net/api";
import { me, recognise } from "../net/identity";
import { stored } from "../settings/stored";

export type Submission =
  | { readonly state: "sending" | "waiting" }
  /** Until its player is signed in here again. */
  | { readonly state: "held" }
  | { readonly state: "checked"; readonly checked: CheckedRun }
  | { readonly state: "refused"; readonly reason: string };

const RETRY_MS = { first: 2_000, longest: 60_000 };

/** Runs can wait for a player who is signed out here, but not in any number. */
const MOST_WAITING = 50;

/** `player` is missing for a run that ended before this page had heard from the server. */
const entry = v.object({ replay: v.string(), player: v.optional(v.string()) });
const outbox = stored("outbox", { runs: v.fallback(v.array(entry), []) });
/** This page's own, by replay. Another tab may take one from the outbox first. */
const awaited = new Map<string, Signal<Submission>>();
/** The server's latest answer. */
export const lastAnswer = signal<Submission>();

let delivering: Promise<void> = Promise.resolve();
let retry: { timer?: number; waitMs: number } = { waitMs: RETRY_MS.first };

export function submit(bytes: Uint8Array): ReadonlySignal<Submission> {
  const replay = toBase64(bytes);
  const submission = signal<Submission>({ state: "sending" });
  awaited.set(replay, submission);
  const runs = [...outbox.value.runs, { replay, player: me.value?.id }];
  outbox.update({ runs: runs.slice(-MOST_WAITING) });
  void deliver();
  return submission;
}

/** Sends all that is waiting, and tries again later if the server cannot be reached. */
export function deliver(): Promise<void> {
  delivering = delivering.then(async () => {
    clearTimeout(retry.timer);
    const players = new Map(outbox.value.runs.map(({ replay, player }) => [replay, player]));
    for (const replay of new Set([...players.keys(), ...awaited.keys()])) {
      const answer = await send(replay, players.get(replay));
      if (answer.state === "waiting") return putOff();
      const submission = awaited.get(replay);
      if (submission) submission.value = answer;
      awaited.delete(replay);
      lastAnswer.value = answer;
      if (answer.state === "held") continue;
      outbox.update({ runs: outbox.value.runs.filter((run) => run.replay !== replay) });
    }
    retry = { waitMs: RETRY_MS.first };
  });
  return delivering;
}

async function send(replay: string, player: string | undefined): Promise<Submission> {
  try {
    const present = (await recognise())?.id;
    if (present === undefined || present !== (player ?? present)) return { state: "held" };
    return { state: "checked", checked: await call("POST", "runs", fromBase64(replay)) };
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
