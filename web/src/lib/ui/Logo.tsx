import type { VNode } from "preact";
import { commonText } from "#lib/text/common";
import "./logo.css";

/** A row of blocks with one falling from it, and the name. */
export function Logo(): VNode {
  return (
    <span class="logo">
      <svg viewBox="0 0 26 26" aria-hidden="true">
        <rect x="0" y="1" width="8" height="8" rx="2" fill="var(--cyan)" />
        <rect x="9" y="1" width="8" height="8" rx="2" fill="var(--lime)" />
        <rect x="18" y="1" width="8" height="8" rx="2" fill="var(--yellow)" />
        <rect
          x="8.5"
          y="13.5"
          width="9"
          height="9"
          rx="2"
          fill="var(--pink)"
          transform="rotate(45 13 18)"
        />
      </svg>
      {commonText.siteName}
    </span>
  );
}
