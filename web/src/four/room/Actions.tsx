import { Check, Flag, Handshake, type LucideIcon, Repeat, Trophy, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Action, Side } from "#generated/types/four";
import type { FourGame } from "#generated/types/protocol";
import { ForfeitDialog } from "#shared/online/ForfeitDialog";
import { sitePath } from "#shared/site";
import { Button, LinkButton } from "#shared/ui/Button";
import { hrefOf } from "../places";
import { hasBothPlayers, otherSide } from "../sides";
import { useAway } from "./PlayerSeat";
import type { Room } from "./room";

/** Someone who is gone for less than this is probably just reloading. */
const WORTH_MENTIONING_MS = 5_000;

const BUTTONS: Readonly<Record<Action, readonly [LucideIcon, string, "primary"?]>> = {
  offer_draw: [Handshake, "Offer draw"],
  accept_draw: [Check, "Accept", "primary"],
  decline_draw: [X, "Decline"],
  forfeit: [Flag, "Forfeit"],
  abort: [X, "Abort"],
  claim_win: [Trophy, "Claim the win", "primary"],
  offer_rematch: [Repeat, "Rematch", "primary"],
  accept_rematch: [Check, "Accept", "primary"],
  decline_rematch: [X, "Decline"],
};

/**
 * The actions to show, in places that stay put: an offer that is made stays where it was, switched
 * off, so that a second click finds nothing else under it.
 */
function slots(game: FourGame, open: readonly Action[]): readonly Action[] {
  if (open.includes("accept_draw")) return ["accept_draw", "decline_draw"];
  if (open.includes("accept_rematch")) return ["accept_rematch", "decline_rematch"];
  if (game.status === "waiting") return ["abort"];
  if (game.status === "playing")
    return ["offer_draw", open.includes("abort") ? "abort" : "forfeit"];
  return hasBothPlayers(game) && !game.next_game ? ["offer_rematch"] : [];
}

/** The buttons for what the server says that this visitor may do. */
export function Actions({ room }: { room: Room }): VNode {
  const [isConfirming, setConfirming] = useState(false);
  const [game, mySide] = [room.game.value, room.mySide.value];
  const open = mySide ? game.actions[mySide] : [];
  const close = (): void => setConfirming(false);

  function button(action: Action, slot: number): VNode {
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
      {room.nextPath && <LinkButton href={room.nextPath}>Next game</LinkButton>}
      {game.status === "finished" && !open.includes("accept_rematch") && (
        <>
          {game.moves !== "" && (
            <LinkButton href={hrefOf("review", { moves: game.moves })}>Review</LinkButton>
          )}
          <LinkButton href={sitePath("four")}>New game</LinkButton>
        </>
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
  if (away < WORTH_MENTIONING_MS) return null;
  const wait = (props.room.presence.value?.value.claim_after_ms ?? 0) - away;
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
