import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";

interface ForfeitDialogProps {
  readonly rated: boolean;
  readonly problem: string | undefined;
  /** Says whether it worked. */
  readonly onForfeit: () => Promise<boolean>;
  readonly onClose: () => void;
}

export function ForfeitDialog({ rated, problem, onForfeit, onClose }: ForfeitDialogProps): VNode {
  return (
    <Dialog title="Forfeit this game?" onClose={onClose}>
      <p class="muted">You lose{rated && ", and your rating goes down"}.</p>
      <Problem text={problem} />
      <div class="row">
        <Button onClick={onClose}>Keep playing</Button>
        <Button
          tone="danger"
          icon={Flag}
          onClick={() => onForfeit().then((isDone) => isDone && onClose())}
        >
          Yes, forfeit
        </Button>
      </div>
    </Dialog>
  );
}
