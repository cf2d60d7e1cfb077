import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { chatText } from "#lib/text/chat";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { mutedPlayers, unmute } from "./mutes";

export function MutedDialog({ onClose }: { onClose: () => void }): VNode {
  const note = useRef<HTMLParagraphElement>(null);
  const players = mutedPlayers();

  function onUnmute(id: string): void {
    // The button is about to vanish, and would take the keyboard's place in the page with it.
    note.current?.focus();
    unmute(id);
  }

  return (
    <Dialog title={chatText.mutedPlayers} onClose={onClose}>
      <p ref={note} class="muted" role="status" tabIndex={-1}>
        {players.length > 0 ? chatText.mutedEffect : chatText.nobodyMuted}
      </p>
      {players.length > 0 && (
        <ul class="muted-players">
          {players.map((player) => (
            <li key={player.id}>
              <Name label={labelOf(player)} />
              <Button
                aria-label={chatText.unmutePlayer(labelOf(player))}
                onClick={() => onUnmute(player.id)}
              >
                {chatText.unmute}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
