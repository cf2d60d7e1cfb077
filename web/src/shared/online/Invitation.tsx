import type { VNode } from "preact";
import { CopyField } from "../ui/CopyField";
import { QrCode } from "../ui/QrCode";
import "./invitation.css";
import type { Listing } from "./listing";
import { gamePath } from "./places";
import { showRoomNumber } from "./rooms";
import { Waiting } from "./Waiting";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

/** What a friend needs to find this room. */
export function Invitation({ game }: { game: Listing }): VNode {
  const link = new URL(gamePath(game.game, game.id), location.href).href;
  return (
    <section class="card invitation" aria-label="Invitation">
      <QrCode text={link} label="QR code of the link" />
      <div>
        <Waiting />
        <h2 class="caption">Room number</h2>
        <strong>{showRoomNumber(game.room)}</strong>
        <p class="muted">
          {game.public ? "Public" : "Private"} · {game.terms}
        </p>
      </div>
      <CopyField label="Link to this room" text={link} />
      {LOOPBACK.test(location.hostname) && (
        <p class="muted">This link works only on this computer.</p>
      )}
    </section>
  );
}
