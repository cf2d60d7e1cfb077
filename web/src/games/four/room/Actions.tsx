import { Check, Flag, Handshake, type LucideIcon, Trophy, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ForfeitDialog } from "#features/room/ForfeitDialog";
import { TakeSeatButton } from "#features/room/RoomButtons";
import { permits, type RoomState } from "#features/room/state";
import type { Action, Side } from "#generated/types/four";
import { call } from "#lib/api/api";
import { AddFourBot } from "#lib/bot/AddFourBot";
import { useAnnouncement } from "#lib/browser/announce";
import { fourText } from "#lib/text/four";
import { Button } from "#lib/ui/Button";
import { otherSide } from "../sides";
import { useAway } from "./PlayerSeat";
import type { FourRoom } from "./room";

/** Someone who is gone for less than this is probably just reloading. */
const CLAIM_SHOWN_AFTER_MS = 5_000;

const text = fourText.online;

/** Rematches are offered in the result. */
type InGame = Exclude<Action, `${string}_rematch`>;

const BUTTONS: Readonly<Record<InGame, readonly [LucideIcon, "primary"?]>> = {
  offer_draw: [Handshake],
  accept_draw: [Check, "primary"],
  decline_draw: [X],
  forfeit: [Flag],
  abort: [X],
  claim_win: [Trophy, "primary"],
};

/**
 * The actions to show, in places that stay put: an offer that is made stays where it was, switched
 * off, so that a second click finds nothing else under it.
 */
function slotsOf(state: RoomState): readonly InGame[] {
  if (permits(state, "accept_draw")) return ["accept_draw", "decline_draw"];
  if (state.status === "waiting") return ["abort"];
  return ["offer_draw", permits(state, "abort") ? "abort" : "forfeit"];
}

/** What this visitor may do until the game is over. */
export function Actions({ room }: { room: FourRoom }): VNode {
  const [isConfirming, setConfirming] = useState(false);
  const [state, mySide] = [room.state.value, room.mySide.value];
  const canClaim = permits(state, "claim_win");
  useAnnouncement(canClaim && text.canClaim);

  function button(action: InGame, slot: number): VNode {
    const [icon, tone] = BUTTONS[action];
    const isPermitted = permits(state, action);
    const act = (): void =>
      action === "forfeit" ? setConfirming(true) : void room.act({ action });
    return (
      <Button
        key={slot}
        icon={icon}
        tone={tone}
        aria-disabled={!isPermitted}
        onClick={isPermitted ? act : undefined}
      >
        {state.status === "waiting" ? text.closeRoom : text.actions[action]}
      </Button>
    );
  }

  return (
    <>
      {canClaim && <div class="claim">{button("claim_win", 0)}</div>}
      {!canClaim &&
        mySide &&
        state.status === "playing" &&
        room.game.value.first_move_ms === null && (
          <ClaimCountdown room={room} opponent={otherSide(mySide)} />
        )}
      {mySide && state.status === "waiting" && (
        <AddFourBot
          add={(level) =>
            call("POST /four/games/{id}/bot", { path: { id: state.id }, body: { level } })
          }
        />
      )}
      {mySide ? slotsOf(state).map(button) : <TakeSeatButton room={room} />}
      {isConfirming && (
        <ForfeitDialog room={room} rated={state.rated} onClose={() => setConfirming(false)} />
      )}
    </>
  );
}

function ClaimCountdown({ room, opponent }: { room: FourRoom; opponent: Side }): VNode | null {
  const away = useAway(room, opponent);
  if (away < CLAIM_SHOWN_AFTER_MS) return null;
  const wait = (room.presence.value?.value.claim_after_ms ?? 0) - away;
  return <p class="claim muted">{text.claimIn(Math.max(1, Math.ceil(wait / 1000)))}</p>;
}
