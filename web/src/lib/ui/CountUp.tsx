import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { calm } from "#lib/browser/attention";

const COUNT_MS = 900;

/** A figure such as "12,340" or "1:07.250" with each of its groups of digits scaled by `share`. */
function scaled(figure: string, share: number): string {
  return figure.replace(/\d+/g, (digits, at: number) =>
    String(Math.floor(Number(digits) * share)).padStart(at > 0 ? digits.length : 1, "0"),
  );
}

/** Counts up to a figure as it appears. Its text is the final figure all along, for screen readers. */
export function CountUp({ figure }: { figure: string }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [span, start] = [element.current, performance.now()];
    if (!span || calm.peek()) return;
    let request = 0;
    const count = (now: number): void => {
      const left = 1 - Math.max(0, now - start) / COUNT_MS;
      if (left > 0) {
        span.dataset.count = scaled(figure, 1 - left ** 3);
        request = requestAnimationFrame(count);
      } else {
        span.removeAttribute("data-count");
      }
    };
    count(start);
    return () => cancelAnimationFrame(request);
  }, [figure]);
  return (
    <span class="count-up" ref={element}>
      {figure}
    </span>
  );
}
