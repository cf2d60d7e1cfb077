import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Warning } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import "./play-button.css";

interface PlayButtonProps {
  readonly icon?: LucideIcon;
  readonly tone?: "primary";
  /** Why the game will not count. It goes on the button, where the player is looking. */
  readonly warning: Warning | undefined;
  readonly isNarrow?: boolean;
  readonly onClick: () => void;
  readonly children: string;
}

/** A button that starts a game. */
export function PlayButton({ warning, isNarrow, children, ...button }: PlayButtonProps): VNode {
  const id = useId();
  return (
    <Button {...button} aria-describedby={warning && id}>
      <span class="play-label">
        {children}
        {warning && (
          <small id={id} aria-hidden="true">
            {isNarrow ? warning.short : warning.full}
          </small>
        )}
      </span>
    </Button>
  );
}
