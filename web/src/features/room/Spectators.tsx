import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import "./spectators.css";

export function Spectators({ count }: { count: number }): VNode {
  return (
    <span class="spectators" title="Spectators">
      <Eye size={16} role="img" aria-label="Spectators:" /> {count}
    </span>
  );
}
