import type { Problem, ProblemCode } from "#generated/types/protocol";

const TIMEOUT_MS = 10_000;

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
    return ["unreachable", "storage_unavailable", "rate_limited"].includes(this.code);
  }
}

export function apiAddress(path: string): URL {
  return new URL(`/api/v1/${path}`, location.href);
}

export async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  let problem: Partial<Problem> = {};
  try {
    const response = await fetch(apiAddress(path), {
      method,
      headers: body && { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return await response.json();
    problem = await response.json();
  } catch {
    // No answer, or a proxy's page in place of one.
  }
  throw new ApiError(
    problem.code ?? "unreachable",
    problem.detail ?? "The arcade is not answering. Check your connection.",
  );
}
