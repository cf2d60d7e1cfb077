// The buttons that rooms of every game have. Each appears only when the server would agree to it.

import { Check, Plus, Repeat, Trophy, X, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { ChallengeButton } from "#lib/challenges/ChallengeButton";
import { opponentOf } from "#lib/listings/listing";
import { gamePath, lobbyPath, quickPlayPath, tournamentPath } from "#lib/site/paths";
import { roomText } from "#lib/text/room";
import { Button, LinkButton } from "#lib/ui/Button";
import type { Room } from "./room";
import { canTakeSeat, hasResult, permits, type RoomState } from "./state";

/** Quick play found the visitor an opponent, but no game came of it. */
function wasQuickPlayCalledOff(state: RoomState): boolean {
  return state.rated && state.me !== undefined && !hasResult(state);
}

export function TakeSeatButton({ room }: { room: Room }): VNode | null {
  if (!canTakeSeat(room.state.value)) return null;
  return (
    <Button tone="primary" onClick={() => room.join()}>
      {roomText.takeSeat}
    </Button>
  );
}

/** What follows a finished game: a rematch, or in a tournament the way back to it. */
export function RematchButtons({ room }: { room: Room }): VNode | null {
  const [state, text] = [room.state.value, roomText.rematch];
  if (state.tournament) {
    return (
      <LinkButton tone="primary" icon={Trophy} href={tournamentPath(state.tournament)}>
        {roomText.toTournament}
      </LinkButton>
    );
  }
  if (state.nextGame) {
    return (
      <LinkButton href={gamePath(state.game, state.nextGame, "watch")}>{text.goTo}</LinkButton>
    );
  }
  if (permits(state, "accept_rematch")) {
    return (
      <div class="row">
        <Button tone="primary" icon={Check} onClick={() => room.act({ action: "accept_rematch" })}>
          {text.accept}
        </Button>
        <Button icon={X} onClick={() => room.act({ action: "decline_rematch" })}>
          {text.decline}
        </Button>
      </div>
    );
  }
  const canOffer = permits(state, "offer_rematch");
  // An offer that stands keeps its button, switched off, so that a second click finds no other.
  const hasOffered = state.me !== undefined && state.me === state.rematchOfferer;
  if (!canOffer && !hasOffered) {
    const opponent = state.me && hasResult(state) && opponentOf(state, state.me.id);
    return opponent ? <ChallengeButton player={opponent} game={state.game} tone="primary" /> : null;
  }
  return (
    <Button
      tone={wasQuickPlayCalledOff(state) ? "plain" : "primary"}
      icon={Repeat}
      aria-disabled={!canOffer}
      onClick={() => canOffer && room.act({ action: "offer_rematch" })}
    >
      {text.offer}
    </Button>
  );
}

/** Leads to the lobby under `label`, or straight back into quick play. */
export function NewMatchLink({ room, label }: { room: Room; label: string }): VNode | null {
  const state = room.state.value;
  if (state.tournament) return null;
  if (wasQuickPlayCalledOff(state)) {
    return (
      <LinkButton tone="primary" icon={Zap} href={quickPlayPath(state.game)}>
        {roomText.queueAgain}
      </LinkButton>
    );
  }
  return (
    <LinkButton icon={Plus} href={lobbyPath(state.game)}>
      {label}
    </LinkButton>
  );
}
