import { useEffect, useState } from "preact/hooks";
import { messageOf } from "#lib/text/format";
import { isTemporary } from "./api";

export interface Loaded<T> {
  /** Missing while it loads, or if it failed. */
  readonly value?: T;
  readonly problem?: string;
  /** Given after a failure that may pass. */
  readonly retry?: () => void;
}

/** Loads something, and again whenever `key` changes. An answer that comes too late is dropped. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [tries, setTries] = useState(0);
  const [result, setResult] = useState<Loaded<T> & { about: string }>();
  const about = `${tries} ${key}`;
  useEffect(() => {
    let isWanted = true;
    const retry = (): void => setTries(tries + 1);
    load().then(
      (value) => isWanted && setResult({ about, value }),
      (error: unknown) =>
        isWanted &&
        setResult({
          about,
          problem: messageOf(error),
          retry: isTemporary(error) ? retry : undefined,
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [about]);
  return result?.about === about ? result : {};
}
