import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton } from "#lib/ui/Button";
import type { Stage } from "./gameLoop";

export function PauseButton({ stage, onClick }: { stage: Stage; onClick: () => void }): VNode {
  return (
    <IconButton
      icon={stage === "paused" ? Play : Pause}
      label={stage === "paused" ? "Resume game" : "Pause"}
      disabled={stage === "ready" || stage === "over"}
      onClick={onClick}
    />
  );
}
