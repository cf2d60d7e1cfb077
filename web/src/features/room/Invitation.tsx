import type { VNode } from "preact";
import { useInviteLink } from "#lib/api/invites";
import { QrCode } from "./QrCode";
import "./invitation.css";
import { showRoomNumber } from "#lib/listings/codes";
import type { Listing } from "#lib/listings/listing";
import { gamePath } from "#lib/site/paths";
import { ShareField } from "#lib/ui/ShareField";
import { Waiting } from "#lib/ui/Waiting";

/** What a friend needs to find this room. */
export function Invitation({ game }: { game: Listing }): VNode {
  const path = gamePath(game.game, game.id);
  const link = useInviteLink(path);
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
      <ShareField label="Link to this room" path={path} />
    </section>
  );
}
