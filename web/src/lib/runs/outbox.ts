// Finished runs on their way to the server. Each stays in the browser until it has been answered,
// which is safe because the server counts a repeat once.

import { effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { CheckedRun } from "#generated/types/protocol";
import { ApiError, call } from "#lib/api/api";
import { ban, checkSession, isSignedOut, me } from "#lib/api/identity";
import { modeName } from "#lib/site/games";
import { fromBase64, toBase64 } from "#lib/storage/base64";
import { owner } from "#lib/storage/owner";
import { stored } from "#lib/storage/stored";
import { formatMeasure, messageOf } from "#lib/text/format";
import { shellText } from "#lib/text/shell";
import { showToast } from "#lib/ui/Toast";

export type Submission =
  | { readonly state: "sending" | "waiting" }
  /** Until its player is signed in here again. */
  | { readonly state: "held" }
  | { readonly state: "checked"; readonly checked: CheckedRun }
  | { readonly state: "refused"; readonly reason: string; readonly code?: ApiError["code"] };

const RETRY_MS = { first: 2_000, longest: 60_000 };

/** Limits what piles up in storage for a player who stays signed out. */
const MAX_RUNS_PER_PLAYER = 50;

/** A run with no `player` is that of whoever is signed in. */
const entry = v.object({ replay: v.string(), player: v.optional(v.string()) });
const outbox = stored("outbox", { runs: v.fallback(v.array(entry), []) });
/** The runs that this page submitted, by replay. Another tab may send one of them first. */
const submissions = new Map<string, Signal<Submission>>();
/** False if the browser could not store the last run, which then goes with the page. */
export const isOutboxStored = signal(true);
/** The server's latest answer. */
export const lastAnswer = signal<Submission>();

let delivering: Promise<void> = Promise.resolve();
let retry: { timer?: number; waitMs: number } = { waitMs: RETRY_MS.first };

function isOwners({ player }: { player?: string }): boolean {
  return player === undefined || player === owner.peek()?.id;
}

export function submit(bytes: Uint8Array): ReadonlySignal<Submission> {
  const replay = toBase64(bytes);
  const submission = signal<Submission>({ state: "sending" });
  submissions.set(replay, submission);
  const run = { replay, player: owner.peek()?.id };
  isOutboxStored.value = outbox.update(({ runs }) => {
    const own = [...runs.filter(isOwners), run].slice(-MAX_RUNS_PER_PLAYER);
    return { runs: [...runs.filter((run) => !isOwners(run)), ...own] };
  });
  void deliver();
  return submission;
}

/** Sends waiting runs from any page: as it opens, and whenever there is reason to try again. */
export function keepDelivering(): void {
  addEventListener("online", deliver);
  effect(() => void (isSignedOut.value || untracked(deliver)));
}

/** Sends all of the owner's that is waiting, and tries again later if there is no answer. */
export function deliver(): Promise<void> {
  delivering = delivering.then(async () => {
    clearTimeout(retry.timer);
    const waiting = outbox.value.runs.filter(mayBeOwners).map(({ replay }) => replay);
    for (const replay of new Set([...waiting, ...submissions.keys()])) {
      const answer = await send(replay);
      if (answer.state === "waiting") return retryLater();
      settle(replay, answer);
    }
    retry = { waitMs: RETRY_MS.first };
  });
  return delivering;
}

export function dropOwnersRuns(): void {
  outbox.update(({ runs }) => ({ runs: runs.filter((run) => !isOwners(run)) }));
}

/** Until the server has named the owner, any run may turn out to be theirs. */
function mayBeOwners(run: { player?: string }): boolean {
  return !owner.peek() || isOwners(run);
}

async function send(replay: string): Promise<Submission> {
  try {
    const run = outbox.value.runs.find((run) => run.replay === replay) ?? {};
    // Once the player is known the request names them, and the server refuses anyone else's cookie.
    const player = me.peek() ?? (await checkSession());
    if (!player || !isOwners(run)) return { state: "held" };
    return { state: "checked", checked: await call("POST /runs", { body: fromBase64(replay) }) };
  } catch (error) {
    if (!(error instanceof ApiError)) return { state: "refused", reason: messageOf(error) };
    const { code, message: reason } = error;
    if (code === "banned") ban.value = reason;
    if (code === "unauthenticated" || code === "wrong_player") return { state: "held" };
    // A proxy that is set up wrongly is no fault of the run's.
    if (error.isTemporary || code === "foreign_origin") return { state: "waiting" };
    return { state: "refused", reason, code };
  }
}

function settle(replay: string, answer: Submission): void {
  const submission = submissions.get(replay);
  // The result screen of a run that had to wait may be long gone.
  if (submission?.peek().state !== "sending") toastAnswer(answer);
  if (submission) submission.value = answer;
  if (answer.state === "held") return;
  submissions.delete(replay);
  lastAnswer.value = answer;
  outbox.update(({ runs }) => ({ runs: runs.filter((run) => run.replay !== replay) }));
}

function toastAnswer(answer: Submission): void {
  if (answer.state === "refused") showToast(shellText.savedRunRefused(answer.reason));
  if (answer.state !== "checked") return;
  const { mode, result } = answer.checked.run;
  showToast(shellText.savedRunRanked(modeName(mode), result ? formatMeasure(result) : ""));
}

function retryLater(): void {
  for (const submission of submissions.values()) submission.value = { state: "waiting" };
  const timer = setTimeout(deliver, retry.waitMs);
  retry = { timer, waitMs: Math.min(RETRY_MS.longest, retry.waitMs * 2) };
}
