import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Button } from "#lib/ui/Button";
import "./play-button.css";

interface PlayButtonProps {
  readonly icon?: LucideIcon;
  readonly tone?: "primary";
  /** Why the game will not count, which goes where the player is looking. */
  readonly warning: string | undefined;
  /** A narrow button has room for the warning, but not for the reason after its colon. */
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
            {isNarrow ? warning.split(":")[0] : warning}
          </small>
        )}
      </span>
    </Button>
  );
}
