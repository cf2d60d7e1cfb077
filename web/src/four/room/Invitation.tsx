import type { VNode } from "preact";
import type { FourGame } from "#generated/types/protocol";
import { gamePath, showRoomNumber } from "#shared/online/rooms";
import { Waiting } from "#shared/online/Waiting";
import { CopyField } from "#shared/ui/CopyField";
import { QrCode } from "#shared/ui/QrCode";
import { termsOf } from "../wording";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

/** What a friend needs to find this room. */
export function Invitation({ game }: { game: FourGame }): VNode {
  const link = new URL(gamePath(game.id), location.href).href;
  return (
    <section class="card invitation" aria-label="Invitation">
      <QrCode text={link} label="QR code of the link" />
      <div>
        <Waiting />
        <h2 class="caption">Room number</h2>
        <strong>{showRoomNumber(game.room)}</strong>
        <p class="muted">
          {game.public ? "Public" : "Private"} · {termsOf(game)}
        </p>
      </div>
      <CopyField label="Link to this room" text={link} />
      {LOOPBACK.test(location.hostname) && (
        <p class="muted">This link works only on this computer.</p>
      )}
    </section>
  );
}
