import { signal } from "@preact/signals";
import type { Problem, ProblemCode } from "#generated/types/protocol";
import { sitePath } from "#lib/site/site";
import { owner } from "#lib/storage/owner";

const TIMEOUT_MS = 10_000;
const FILE_TIMEOUT_MS = 60_000;

/** The server's refusal or, with the code `unreachable`, its silence. The message is for people. */
export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | "unreachable",
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may yet succeed. */
  get isTemporary(): boolean {
    return ["unreachable", "storage_unavailable", "busy", "rate_limited"].includes(this.code);
  }
}

/** Whether it is worth offering to try again. */
export function mayPass(error: unknown): boolean {
  return error instanceof ApiError && error.isTemporary;
}

/** The server's own words for these are meant for programs. */
const IDENTITY_REFUSALS: Partial<Record<ApiError["code"], string>> = {
  unauthenticated: "You were signed out.",
  wrong_player: "Another player is signed in here now.",
};

/** Counts the answers which said that the cookie is not the page's owner's. */
export const identityRefusals = signal(0);

/** These find or change who the browser is. Every other request is the page's owner's or refused. */
const FOR_ANYONE = ["GET session", "POST session", "POST guests"];

export function apiAddress(path: string): URL {
  return new URL(sitePath(`api/v1/${path}`), location.href);
}

/** A request that is sent again with the same key has one effect. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** `body` is sent as JSON, unless it is a file's bytes. */
export function call<Reply>(
  method: string,
  path: string,
  body?: object,
  idempotencyKey?: string,
): Promise<Reply> {
  const isFile = body instanceof Uint8Array;
  const headers = new Headers(idempotencyKey ? { "Idempotency-Key": idempotencyKey } : {});
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const content = isFile ? new Blob([new Uint8Array(body)]) : JSON.stringify(body);
  const timeout = isFile ? FILE_TIMEOUT_MS : TIMEOUT_MS;
  return request(path, { method, headers, body: content }, timeout, (reply) => reply.json());
}

export function fetchBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const options = { method: "GET", headers: new Headers() };
  return request(path, options, FILE_TIMEOUT_MS, async (reply) => {
    return new Uint8Array(await reply.arrayBuffer());
  });
}

async function request<Reply>(
  path: string,
  options: RequestInit & { readonly headers: Headers },
  timeoutMs: number,
  read: (response: Response) => Promise<Reply>,
): Promise<Reply> {
  const playerId = FOR_ANYONE.includes(`${options.method} ${path}`) ? undefined : owner.peek()?.id;
  if (playerId) options.headers.set("Plummet-Player", playerId);
  let problem: Partial<Problem> = {};
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(apiAddress(path), { ...options, signal });
    if (response.ok) return await read(response);
    problem = await response.json();
  } catch {
    // No answer, or a proxy's page in place of one.
  }
  const { code = "unreachable", detail = "The arcade is not answering. Check your connection." } =
    problem;
  if (code in IDENTITY_REFUSALS) identityRefusals.value++;
  throw new ApiError(code, IDENTITY_REFUSALS[code] ?? detail);
}
