import type { VNode } from "preact";
import type {
  OnlineGame,
  TournamentPairing,
  TournamentState,
  TournamentView,
} from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { BoardPreview } from "#lib/listings/BoardPreview";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { gamePath } from "#lib/site/paths";
import { facts } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { usePages } from "../usePages";
import "./games.css";
import { useFeatured } from "./useFeatured";
import { playersOf, resultOf, titleOfPairing } from "./wording";

const text = tournamentText.games;
/** Each costs a phone as much as watching that game. */
const LIVE_BOARDS = 2;

interface GamesProps {
  readonly tournament: TournamentView;
  readonly onChoose: (pairing: TournamentPairing) => void;
}

export function Games({ tournament, onChoose }: GamesProps): VNode {
  const [pairings, buttons] = usePages(tournament, "pairings");
  return (
    <section class="card stack" aria-label={text.heading}>
      <h2 class="caption">{text.heading}</h2>
      <PairingList tournament={tournament} pairings={pairings} onChoose={onChoose} />
      {buttons}
    </section>
  );
}

/** Newest first. */
export function PairingList({
  tournament,
  pairings,
  onChoose,
}: GamesProps & { pairings: readonly TournamentPairing[] }): VNode {
  return (
    <ul class="pairings">
      {[...pairings].reverse().map((pairing) => (
        <li key={pairing.number}>
          <button
            type="button"
            data-in-play={pairing.result === null}
            onClick={() => onChoose(pairing)}
          >
            <bdi class="one-line" translate={false}>
              {titleOfPairing(pairing)}
            </bdi>{" "}
            <small class="muted one-line">
              {facts(tournament.round_count > 0 && text.round(pairing.round), resultOf(pairing))}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The leading games, for those who are waiting to watch. */
export function LiveGames({ tournament }: { tournament: TournamentState }): VNode | null {
  const featured = useFeatured(tournament, LIVE_BOARDS);
  if (featured.length === 0 || tournament.status === "finished") return null;
  return (
    <section class="card stack" aria-label={text.live}>
      <h2 class="caption">{text.live}</h2>
      <LiveBoards game={tournament.game} pairings={featured} />
    </section>
  );
}

export function LiveBoards({
  game,
  pairings,
}: {
  game: OnlineGame;
  pairings: readonly TournamentPairing[];
}): VNode {
  return (
    <ul class="live-boards" data-count={pairings.length}>
      {pairings.map((pairing) => (
        <li key={pairing.game}>
          <a
            href={gamePath(game, pairing.game ?? "", "watch")}
            aria-label={facts(text.watch, titleOfPairing(pairing))}
          >
            <BoardPreview game={game} id={pairing.game ?? ""} />
            <span class="live-names">
              {seatsOf(pairing).map((player) => (
                <Name key={player.id} label={labelOf(player)} />
              ))}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** The players change sides with each game of a pairing. */
function seatsOf(pairing: TournamentPairing): Player[] {
  return pairing.sides_swapped ? playersOf(pairing).reverse() : playersOf(pairing);
}
