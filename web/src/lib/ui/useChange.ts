import { useEffect, useRef } from "preact/hooks";

/** Calls `react` when `value` changes, but not for the value that the page opened with. */
export function useChange<T>(value: T, react: () => void): void {
  const known = useRef(value);
  useEffect(() => {
    if (known.current !== value) react();
    known.current = value;
  }, [value]);
}
