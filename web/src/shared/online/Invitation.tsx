import type { VNode } from "preact";
import { useInviteLink } from "../net/invites";
import { QrCode } from "../ui/QrCode";
import "./invitation.css";
import { showRoomNumber } from "./codes";
import type { Listing } from "./listing";
import { gamePath } from "./places";
import { ShareField } from "./ShareField";
import { Waiting } from "./Waiting";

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
