import type { VNode } from "preact";
import { ambientMotion } from "#lib/browser/attention";
import "./waiting.css";

/** Four tokens that bounce while something is awaited. */
export function Waiting(): VNode {
  return (
    <div class="waiting" aria-hidden="true" data-moving={ambientMotion.value}>
      <i />
      <i />
      <i />
      <i />
    </div>
  );
}
