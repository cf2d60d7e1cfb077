// The HTTP client. Its routes and their types are generated from the OpenAPI document.

import { signal } from "@preact/signals";
import type { Routes } from "#generated/api";
import type { Problem, ProblemCode } from "#generated/types/protocol";
import { sitePath } from "#lib/site/site";
import { owner } from "#lib/storage/owner";
import { problemText, refusalText } from "#lib/text/problems";

const TIMEOUT_MS = 10_000;
const FILE_TIMEOUT_MS = 60_000;

/** A method and a path under `/api/v1`, such as `"GET /players/{id}"`. */
export type Route = keyof Routes;
export type RouteRequest<R extends Route> = Routes[R]["request"];
type JsonRoute = { [R in Route]: Routes[R]["reply"] extends Uint8Array ? never : R }[Route];

interface AnyRequest {
  readonly path?: Readonly<Record<string, string | number>>;
  readonly query?: Readonly<Record<string, string | number | boolean | null | undefined>>;
  /** Sent as JSON, unless it is a file's bytes. */
  readonly body?: object | null;
  /** A request that is sent again with the same key has one effect. */
  readonly idempotencyKey?: string;
}

interface Wording {
  /** What a refusal means for this call, where that is clearer than its usual wording. */
  readonly wording?: Partial<Record<ProblemCode, string>>;
}

/** The request can be left out where the route requires nothing. */
type Arguments<R extends Route> =
  Record<never, never> extends RouteRequest<R>
    ? [request?: RouteRequest<R> & Wording]
    : [request: RouteRequest<R> & Wording];

/** The server's refusal or, with the code `unreachable`, its silence. The message is for players. */
export class ApiError extends Error {
  constructor(
    readonly code: ProblemCode | "unreachable",
    message: string = wordingOf(code),
  ) {
    super(message);
  }

  /** Whether the same request may yet succeed. */
  get isTemporary(): boolean {
    return ["unreachable", "storage_unavailable", "busy", "rate_limited", "paused"].includes(
      this.code,
    );
  }
}

/** A server that was updated after this page loaded may send a code that the page does not know. */
export function wordingOf(code: ApiError["code"]): string {
  return refusalText[code] ?? refusalText.malformed;
}

/** Whether it is worth offering to try again. */
export function isTemporary(error: unknown): boolean {
  return error instanceof ApiError && error.isTemporary;
}

/** Counts the answers which said that the cookie is not that of the page's owner. */
export const identityRefusals = signal(0);

/** These find or change who the browser is. Every other request names the page's owner. */
const FOR_ANYONE: readonly Route[] = [
  "GET /arcade/settings",
  "GET /session",
  "POST /session",
  "POST /door",
  "POST /guests",
  "POST /links/check",
  "POST /links/use",
];

/** Each of these has many causes, which only the server's own sentence tells apart. */
const WORDED_BY_SERVER: readonly ProblemCode[] = [
  "invalid_list",
  "invalid_setting",
  "invalid_terms",
  "wrong_result",
  "link_expired",
  "own_account",
];

export function apiAddress(path: string): URL {
  return new URL(sitePath(`api/v1${path}`), location.href);
}

/** Fills a route's path with the request's parameters, and adds its query. */
export function resolveRoute(
  route: Route,
  { path = {}, query = {}, body }: AnyRequest,
): { method: string; path: string; body?: object } {
  const [method = "", template = ""] = route.split(" ");
  const filled = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name] ?? ""));
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query))
    if (value != null) search.set(name, `${value}`);
  return { method, path: `${filled}?${search}`.replace(/\?$/, ""), body: body ?? undefined };
}

/** Gives a route's reply, or throws an `ApiError`. */
export function call<R extends JsonRoute>(
  route: R,
  ...[request]: Arguments<R>
): Promise<Routes[R]["reply"]> {
  const input: AnyRequest = request ?? {};
  const timeoutMs = input.body instanceof Uint8Array ? FILE_TIMEOUT_MS : TIMEOUT_MS;
  return send(route, input, timeoutMs, (response) => response.json());
}

/** As `call`, for a reply that is wanted as a file. */
export function fetchBytes<R extends Route & `GET ${string}`>(
  route: R,
  ...[request]: Arguments<R>
): Promise<Uint8Array<ArrayBuffer>> {
  const read = async (response: Response) => new Uint8Array(await response.arrayBuffer());
  return send(route, request ?? {}, FILE_TIMEOUT_MS, read);
}

async function send<Reply>(
  route: Route,
  request: AnyRequest & Wording,
  timeoutMs: number,
  read: (response: Response) => Promise<Reply>,
): Promise<Reply> {
  const { method, path, body } = resolveRoute(route, request);
  const headers = new Headers();
  const isFile = body instanceof Uint8Array;
  const playerId = FOR_ANYONE.includes(route) ? undefined : owner.peek()?.id;
  if (playerId) headers.set("Plummet-Player", playerId);
  if (request.idempotencyKey) headers.set("Idempotency-Key", request.idempotencyKey);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const content = isFile ? new Blob([new Uint8Array(body)]) : JSON.stringify(body);

  let code: ProblemCode | undefined;
  let detail: string | undefined;
  let waitSeconds = 0;
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(apiAddress(path), { method, headers, body: content, signal });
    if (response.ok) return await read(response);
    const problem: Partial<Problem> = await response.json();
    ({ code, detail } = problem);
    waitSeconds = Number(response.headers.get("Retry-After"));
  } catch {
    // No answer, or a proxy's page in place of one.
  }
  if (!code) throw new ApiError("unreachable");
  if (code === "unauthenticated" || code === "wrong_player") identityRefusals.value++;
  const reason =
    request.wording?.[code] ?? ((WORDED_BY_SERVER.includes(code) && detail) || wordingOf(code));
  throw new ApiError(code, waitSeconds > 0 ? problemText.tryAgainIn(reason, waitSeconds) : reason);
}
