import type { VNode } from "preact";

const SIDE = 5;
const MIDDLE = 2;

/** FNV-1a. */
function hashOf(id: string): number {
  return (
    [...id].reduce(
      (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619),
      0x811c9dc5,
    ) >>> 0
  );
}

/** A little creature of blocks, made from a player's id, and so the same everywhere. */
export function Avatar({ id, size }: { id: string; size: number }): VNode {
  const hash = hashOf(id);
  const hue = (hash >>> 16) % 360;
  const cells = Array.from(
    { length: SIDE * SIDE },
    (_, cell) => [cell % SIDE, Math.floor(cell / SIDE)] as const,
  );
  // It is its own mirror image, and always has a face across its middle.
  const body = cells.filter(([x, y]) => {
    const out = Math.abs(x - MIDDLE);
    return ((y === 1 || y === 2) && out < 2) || (hash >>> (y * 3 + out)) & 1;
  });
  return (
    <svg width={size} height={size} viewBox="-1 -1 7 7" aria-hidden="true">
      <rect x="-1" y="-1" width="7" height="7" rx="1.6" fill={`oklch(30% 0.08 ${hue})`} />
      <path
        d={body.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")}
        fill={`oklch(78% 0.17 ${hue})`}
      />
      <path d="M1.25 1.4h.6v.9h-.6zM3.15 1.4h.6v.9h-.6z" fill="#050a20" />
    </svg>
  );
}
