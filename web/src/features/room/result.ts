// A finished match in words.

import { namesOf } from "#lib/listings/listing";
import { mention } from "#lib/names/names";
import { facts } from "#lib/text/format";
import { rulesText } from "#lib/text/matchRules";
import { roomText } from "#lib/text/room";
import { hasResult, permits, type RoomState } from "./state";

export function resultOf(state: RoomState): string {
  const [{ me, players, ending }, text] = [state, roomText.result];
  if (!hasResult(state)) {
    if (players.length < 2 || ending === "closed") return text.roomClosed;
    return ending === "expired" || ending === "void" ? text[ending] : text.calledOff;
  }
  if (ending === "full_board") return text.outcomes.draw;
  if (me?.outcome) return text.outcomes[me.outcome];
  const winner = players.find(({ outcome }) => outcome === "win");
  if (winner?.team != null) return rulesText.teamWins(rulesText.teamNames[winner.team] ?? "");
  if (winner) return text.wins(mention(winner));
  return players.some(({ outcome }) => outcome === "loss") ? text.noWinner : text.outcomes.draw;
}

function reasonOf({ game, ending, players, leavers, tournament, isNoShow }: RoomState): string {
  if (tournament && isNoShow) return roomText.noShow(namesOf(leavers));
  if (tournament && ending === "closed") return roomText.closedInTournament;
  if (ending === "aborted" && players.length < 2) return roomText.closedByHost;
  return ending ? roomText.endings[ending](namesOf(leavers), game) : "";
}

/** The line under a result: where a rematch stands, or else why the match ended. */
export function resultDetailOf(state: RoomState): string {
  const [{ me, rematchOfferer: offerer, rematchDecliners }, text] = [state, roomText.rematch];
  const others = rematchDecliners.filter((player) => player !== me);
  const declined = others.length > 0 && text.declinedBy(namesOf(others));
  if (state.nextGame || state.tournament) return reasonOf(state);
  if (offerer) {
    if (offerer === me) return facts(text.youOffered, declined);
    if (!me || permits(state, "accept_rematch")) return text.offers(mention(offerer));
    return rematchDecliners.includes(me) ? text.youDeclined : text.offererLeft(mention(offerer));
  }
  if (!me || permits(state, "offer_rematch")) return reasonOf(state);
  return facts(reasonOf(state), declined || (hasResult(state) && text.nobodyLeft));
}
