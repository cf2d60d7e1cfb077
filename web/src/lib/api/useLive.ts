import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "#lib/text/format";
import type { Loaded } from "./useLoaded";

/**
 * As `useLoaded`, for something that changes while it is shown. It is read again when `revision`
 * changes, one read at a time, and the last value stays until there is a newer one.
 */
export function useLive<T>(key: string, revision: number, load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Loaded<T>>({});
  const state = useRef({ load, isReading: false, isStale: false }).current;
  state.load = load;

  async function read(): Promise<void> {
    state.isStale = true;
    if (state.isReading) return;
    state.isReading = true;
    while (state.isStale) {
      state.isStale = false;
      await state.load().then(
        (value) => setResult({ value }),
        (error: unknown) =>
          setResult(({ value }) => ({ value, problem: messageOf(error), retry: read })),
      );
    }
    state.isReading = false;
  }

  useEffect(() => {
    void read();
    return () => {
      state.isStale = false;
    };
  }, [key, revision]);
  return result;
}
