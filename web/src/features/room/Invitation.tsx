import type { VNode } from "preact";
import { useInviteLink } from "#lib/api/invites";
import { facts } from "#lib/text/format";
import { roomText } from "#lib/text/room";
import { QrCode } from "#lib/ui/QrCode";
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
    <section class="card invitation" aria-label={roomText.invitation}>
      <QrCode text={link} label={roomText.qrCode} />
      <div>
        <Waiting />
        <h2 class="caption">{roomText.number}</h2>
        <strong>{showRoomNumber(game.room)}</strong>
        <p class="muted">{facts(game.public ? roomText.public : roomText.private, game.terms)}</p>
      </div>
      <ShareField label={roomText.link} path={path} />
    </section>
  );
}
