import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { playText } from "#lib/text/play";
import { IconButton } from "#lib/ui/Button";

interface PauseButtonProps {
  readonly isPaused: boolean;
  readonly disabled: boolean;
  readonly onClick: () => void;
}

export function PauseButton({ isPaused, ...button }: PauseButtonProps): VNode {
  const label = isPaused ? playText.resumeGame : playText.pause;
  const isRunning = !isPaused && !button.disabled;
  return (
    <IconButton
      icon={isPaused ? Play : Pause}
      label={label}
      data-game-running={isRunning}
      {...button}
    />
  );
}
