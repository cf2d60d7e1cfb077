import { Check, Flag, Handshake, type LucideIcon, Trophy, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ForfeitDialog } from "#features/room/ForfeitDialog";
import type { Action, Side } from "#generated/types/four";
import type { FourGame } from "#generated/types/protocol";
import { useAnnouncement } from "#lib/browser/announce";
import { Button } from "#lib/ui/Button";
import { otherSide } from "../sides";
import { useAway } from "./PlayerSeat";
import type { Room } from "./room";

/** Someone who is gone for less than this is probably just reloading. */
const WORTH_MENTIONING_MS = 5_000;

/** Rematches are offered in the result. */
type InGame = Exclude<Action, `${string}_rematch`>;

const BUTTONS: Readonly<Record<InGame, readonly [LucideIcon, string, "primary"?]>> = {
  offer_draw: [Handshake, "Offer draw"],
  accept_draw: [Check, "Accept", "primary"],
  decline_draw: [X, "Decline"],
  forfeit: [Flag, "Forfeit"],
  abort: [X, "Abort"],
  claim_win: [Trophy, "Claim the win", "primary"],
};

/**
 * The actions to show, in places that stay put: an offer that is made stays where it was, switched
 * off, so that a second click finds nothing else under it.
 */
function slots(game: FourGame, open: readonly Action[]): readonly InGame[] {
  if (open.includes("accept_draw")) return ["accept_draw", "decline_draw"];
  if (game.status === "waiting") return ["abort"];
  return ["offer_draw", open.includes("abort") ? "abort" : "forfeit"];
}

/** What this visitor may do until the game is over. */
export function Actions({ room }: { room: Room }): VNode {
  const [isConfirming, setConfirming] = useState(false);
  const [game, mySide, open] = [room.game.value, room.mySide.value, room.actions];
  const close = (): void => setConfirming(false);

  function button(action: InGame, slot: number): VNode {
    const [icon, name, tone] = BUTTONS[action];
    const isOpen = action === "claim_win" || open.includes(action);
    const act = (): void =>
      action === "forfeit" ? setConfirming(true) : void room.act({ action });
    return (
      <Button
        key={slot}
        icon={icon}
        tone={tone}
        aria-disabled={!isOpen}
        onClick={isOpen ? act : undefined}
      >
        {action === "abort" && game.status === "waiting" ? "Close room" : name}
      </Button>
    );
  }

  return (
    <>
      {mySide && game.status === "playing" && (
        <Claim room={room} absentee={otherSide(mySide)} button={button("claim_win", 0)} />
      )}
      {mySide && slots(game, open).map(button)}
      {!mySide && game.status === "waiting" && (
        <Button tone="primary" onClick={() => room.join()}>
          Take the seat
        </Button>
      )}
      {isConfirming && open.includes("forfeit") && (
        <ForfeitDialog
          rated={game.rated}
          problem={room.refusal.value}
          onForfeit={() => room.act({ action: "forfeit" })}
          onClose={close}
        />
      )}
    </>
  );
}

function Claim(props: { room: Room; absentee: Side; button: VNode }): VNode | null {
  const away = useAway(props.room, props.absentee) ?? 0;
  const wait = (props.room.presence.value?.value.claim_after_ms ?? Infinity) - away;
  useAnnouncement(wait <= 0 && "You can claim the win.");
  if (away < WORTH_MENTIONING_MS) return null;
  return (
    <div class="claim">
      {wait > 0 ? (
        <p class="muted">Opponent away. Claim the win in {Math.ceil(wait / 1000)} s.</p>
      ) : (
        props.button
      )}
    </div>
  );
}
