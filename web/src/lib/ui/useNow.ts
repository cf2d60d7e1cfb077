import { useEffect, useReducer } from "preact/hooks";

/** The `performance.now()` clock. The component is drawn again every `millis`, if that is given. */
export function useNow(millis: number | false): number {
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  useEffect(() => {
    if (millis === false) return;
    const timer = setInterval(redraw, millis);
    return () => clearInterval(timer);
  }, [millis]);
  return performance.now();
}
