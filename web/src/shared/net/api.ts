import type { Problem, ProblemCode } from "#generated/types/protocol";
import { sitePath } from "../site";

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

export function apiAddress(path: string): URL {
  return new URL(sitePath(`api/v1/${path}`), location.href);
}

/** `body` is sent as JSON, unless it is a file's bytes. */
export function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const content =
    body instanceof Uint8Array
      ? { body: new Blob([new Uint8Array(body)], { type: "application/octet-stream" }) }
      : body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const timeout = body instanceof Uint8Array ? FILE_TIMEOUT_MS : TIMEOUT_MS;
  return request(path, { method, ...content }, timeout, (response) => response.json());
}

export function fetchBytes(path: string): Promise<Uint8Array<ArrayBuffer>> {
  return request(path, {}, FILE_TIMEOUT_MS, async (it) => new Uint8Array(await it.arrayBuffer()));
}

async function request<Reply>(
  path: string,
  options: RequestInit,
  timeoutMs: number,
  read: (response: Response) => Promise<Reply>,
): Promise<Reply> {
  let problem: Partial<Problem> = {};
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    const response = await fetch(apiAddress(path), { ...options, signal });
    if (response.ok) return await read(response);
    problem = await response.json();
  } catch {
    // No answer, or a proxy's page in place of one.
  }
  throw new ApiError(
    problem.code ?? "unreachable",
    problem.detail ?? "The arcade is not answering. Check your connection.",
  );
}
