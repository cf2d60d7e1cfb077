import { useState } from "preact/hooks";
import { messageOf } from "#lib/text/format";

interface Request {
  readonly busy: boolean;
  /** Why the last attempt failed. */
  readonly problem: string | undefined;
  /** Does `work`, unless earlier work is still going on. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of a form or button that asks something of the server. */
export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  return {
    busy,
    problem,
    async run(work) {
      if (busy) return;
      setBusy(true);
      setProblem(undefined);
      await work().catch((error: unknown) => setProblem(messageOf(error)));
      setBusy(false);
    },
  };
}
