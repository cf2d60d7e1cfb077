import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { calm } from "#lib/browser/attention";

const SLIDE_MS = 700;

/** Makes a list's children slide to their new places whenever it is drawn in another order. */
export function useSlide<List extends HTMLElement>(): RefObject<List | null> {
  const list = useRef<List>(null);
  const places = useRef(
    new WeakMap<HTMLElement, { index: number; x: number; y: number }>(),
  ).current;
  useLayoutEffect(() => {
    const items = [...(list.current?.children ?? [])].filter((it) => it instanceof HTMLElement);
    const moves = items.map((item, index) => {
      const [from, to] = [places.get(item), { index, x: item.offsetLeft, y: item.offsetTop }];
      places.set(item, to);
      return { item, from, to };
    });
    for (const { item, from, to } of moves) {
      if (!from || from.index === to.index || calm.peek()) continue;
      // Added to any slide that is under way, so that a second change causes no jump.
      const frames = { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0px 0px"] };
      item.animate(frames, { duration: SLIDE_MS, easing: "ease-in-out", composite: "add" });
    }
  });
  return list;
}
