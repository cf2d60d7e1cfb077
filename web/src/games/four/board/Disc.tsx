import type { VNode } from "preact";
import type { Side } from "#generated/types/four";
import "./disc.css";

/** A token about the origin, for use inside an SVG. Each side has its own mark as well as colour. */
export function Disc({ side }: { side: Side }): VNode {
  return (
    <g class="disc" data-side={side}>
      <circle r="44" class="rim" />
      <circle r="38" cy="-2.5" class="face" />
      <path class="shine" d="M-28-17a32 32 0 0 1 34-16" />
      {side === "first" ? (
        <circle class="mark" r="17" cy="-1" />
      ) : (
        <path class="mark" d="M0-21l20 20-20 20-20-20z" />
      )}
    </g>
  );
}

export function DiscIcon({ side }: { side: Side }): VNode {
  return (
    <svg class="disc-icon" viewBox="-46 -46 92 92" aria-hidden="true">
      <Disc side={side} />
    </svg>
  );
}
