import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../format";

export interface Loaded<T> {
  /** Missing while it loads, or if it failed. */
  readonly value?: T;
  readonly problem?: string;
  retry(): void;
}

/** Loads something, and again whenever `key` changes. An answer that comes too late is dropped. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [tries, setTries] = useState(0);
  const [result, setResult] = useState<{ about: string; value?: T; problem?: string }>();
  const about = `${tries} ${key}`;
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setResult({ about, value }),
      (error: unknown) => isWanted && setResult({ about, problem: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [about]);
  return { ...(result?.about === about ? result : {}), retry: () => setTries(tries + 1) };
}
