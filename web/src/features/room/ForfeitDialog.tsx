import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { roomText } from "#lib/text/room";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";
import type { Room } from "./room";
import { permits } from "./state";

interface ForfeitDialogProps {
  readonly room: Room;
  /** Whether a forfeit now would change a rating. */
  readonly rated: boolean;
  readonly onClose: () => void;
}

export function ForfeitDialog({ room, rated, onClose }: ForfeitDialogProps): VNode | null {
  if (!permits(room.state.value, "forfeit")) return null;
  const text = roomText.forfeit;
  return (
    <Dialog title={text.question} onClose={onClose}>
      <p class="muted">{rated ? text.ratedEffect : text.effect}</p>
      <Problem text={room.refusal.value} />
      <div class="row">
        <Button onClick={onClose}>{text.cancel}</Button>
        <Button tone="danger" icon={Flag} onClick={() => room.act({ action: "forfeit" })}>
          {text.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
