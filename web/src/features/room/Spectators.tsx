import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { roomText } from "#lib/text/room";
import "./spectators.css";

export function Spectators({ count }: { count: number }): VNode {
  return (
    <span class="spectators" title={roomText.spectators}>
      <Eye size={16} role="img" aria-label={roomText.spectatorsPrefix} /> {count}
    </span>
  );
}
