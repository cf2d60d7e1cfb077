import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { mutedPlayers, unmute } from "./mutes";

export function MutedDialog({ onClose }: { onClose: () => void }): VNode {
  const note = useRef<HTMLParagraphElement>(null);
  const players = mutedPlayers();

  function release(id: string): void {
    // The button is about to vanish, and would take the keyboard's place in the page with it.
    note.current?.focus();
    unmute(id);
  }

  return (
    <Dialog title="Muted players" onClose={onClose}>
      <p ref={note} class="muted" role="status" tabIndex={-1}>
        {players.length > 0
          ? "Their lines are hidden from you in every chat on this device. They are not told."
          : "Nobody is muted. To hide what someone says, choose their name in the chat."}
      </p>
      {players.length > 0 && (
        <ul class="muted-players">
          {players.map((player) => (
            <li key={player.id}>
              <Name label={labelOf(player)} />
              <Button aria-label={`Unmute ${labelOf(player)}`} onClick={() => release(player.id)}>
                Unmute
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
