// Replays as files and on the server.

import { MATCH_FILE, MAX_REPLAY_BYTES } from "#generated/types/constants";
import type { Run } from "#generated/types/protocol";
import { call, fetchBytes } from "#lib/api/api";
import { identify } from "#lib/api/identity";
import { problemText } from "#lib/text/problems";

export interface LoadedReplay {
  readonly replay: Uint8Array<ArrayBuffer>;
  readonly run?: Run;
}

export async function fetchReplay(id: string): Promise<LoadedReplay> {
  const request = { path: { id }, wording: { not_found: problemText.noSuchReplay } };
  const run = await call("GET /runs/{id}", request);
  return { run, replay: await fetchBytes("GET /replays/{id}", request) };
}

export async function shareReplay(replay: Uint8Array<ArrayBuffer>): Promise<Run> {
  await identify();
  return call("POST /replays", { body: replay });
}

export async function readReplay(file: Blob): Promise<LoadedReplay> {
  // One byte too many is enough for the rules to refuse it.
  const limit = Math.max(MAX_REPLAY_BYTES, MATCH_FILE.maxBytes) + 1;
  return { replay: new Uint8Array(await file.slice(0, limit).arrayBuffer()) };
}

export function isMatch(replay: Uint8Array): boolean {
  return String.fromCharCode(...replay.subarray(0, MATCH_FILE.magic.length)) === MATCH_FILE.magic;
}
