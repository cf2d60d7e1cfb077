import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ambientMotion } from "#lib/browser/attention";
import { looks } from "#lib/settings/looks";
import "#lib/styles/skies.css";
import "./backdrop.css";

const TWINKLE_MS = 350;

// Multiples of irrational numbers scatter evenly, and alike on every visit.
const STARS = Array.from({ length: 70 }, (_, index) => ({
  left: `${((index * 0.754877 + Math.sin(index * index) * 0.04) % 1) * 100}%`,
  top: `${((index * 0.56984 + Math.cos(index * index) * 0.04) % 1) * 100}%`,
  scale: String(0.5 + ((index * 0.414) % 1)),
}));

/** The night sky behind every page. Only a few stars move at a time, which costs almost nothing. */
export function Backdrop(): VNode {
  const sky = useRef<HTMLDivElement>(null);
  const moving = ambientMotion.value;

  useEffect(() => {
    if (!moving) return;
    const timer = setInterval(() => {
      sky.current?.children[Math.floor(Math.random() * STARS.length)]?.classList.toggle("lit");
    }, TWINKLE_MS);
    return () => clearInterval(timer);
  }, [moving]);

  return (
    <div class="backdrop" ref={sky} data-backdrop={looks.value.backdrop} aria-hidden="true">
      {STARS.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
