import type { VNode } from "preact";
import type { TournamentPairing, TournamentState } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { me } from "#lib/api/identity";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { tournamentText } from "#lib/text/tournaments";
import "./bracket.css";
import { playersOf } from "./wording";

const MOST_ROUNDS_DRAWN = 6;

/** A pairing, or a later place in the bracket with whoever has reached it so far. */
interface Slot {
  readonly pairing?: TournamentPairing;
  readonly players: readonly (Player | undefined)[];
}

/** A larger field's bracket is drawn once it is down to 64. */
export function canDrawBracket({ format, round, round_count }: TournamentState): boolean {
  return format === "knockout" && round > 0 && round_count - round < MOST_ROUNDS_DRAWN;
}

function advancing({ pairing }: Slot): Player | undefined {
  return (
    pairing &&
    playersOf(pairing).find(({ id }) => id === pairing.winner || pairing.result === "bye")
  );
}

/** Each two neighbours in a round feed one slot of the next. */
export function roundsOf(
  { pairings, round_count }: Pick<TournamentState, "pairings" | "round_count">,
  mostRounds: number,
): Slot[][] {
  const rounds: Slot[][] = [];
  for (let round = 1; round <= round_count; round++) {
    const drawn = pairings.filter((it) => it.round === round);
    const feeders = rounds.at(-1)?.map(advancing) ?? [];
    const slots = Array.from({ length: 2 ** (round_count - round) }, (_, place) => {
      const [pairing, fed] = [drawn[place], [feeders[2 * place], feeders[2 * place + 1]]];
      if (!pairing) return { players: fed };
      const [first, second] = playersOf(pairing);
      // Each stays on the side from which they came.
      return { pairing, players: first?.id === fed[1]?.id ? [second, first] : [first, second] };
    });
    rounds.push(slots);
  }
  return rounds.slice(-mostRounds);
}

interface BracketProps {
  readonly tournament: TournamentState;
  readonly onChoose: (pairing: TournamentPairing) => void;
}

export function Bracket({ tournament, onChoose }: BracketProps): VNode {
  const heading = tournamentText.standings.bracket;
  return (
    <section class="card stack" aria-label={heading}>
      <h2 class="caption">{heading}</h2>
      <BracketTree rounds={roundsOf(tournament, MOST_ROUNDS_DRAWN)} onChoose={onChoose} />
    </section>
  );
}

export function BracketTree({
  rounds,
  onChoose,
}: {
  rounds: Slot[][];
  onChoose?: BracketProps["onChoose"];
}): VNode {
  return (
    <div class="bracket">
      {rounds.map((slots, round) => (
        <ol key={round}>
          {slots.map(({ pairing, players }, place) => {
            const sides = players.map((player, side) => (
              <span
                key={side}
                data-state={stateOf(pairing, player)}
                aria-current={player !== undefined && player.id === me.value?.id}
              >
                {player ? (
                  <Name label={labelOf(player)} />
                ) : (
                  <i>{pairing && tournamentText.games.results.bye}</i>
                )}
                {player && pairing?.game && (
                  <b>{pairing.games_won[pairing.players.indexOf(player.id)]}</b>
                )}
              </span>
            ));
            return (
              <li key={place}>
                {pairing && onChoose ? (
                  <button type="button" onClick={() => onChoose(pairing)}>
                    {sides}
                  </button>
                ) : (
                  <div>{sides}</div>
                )}
              </li>
            );
          })}
        </ol>
      ))}
    </div>
  );
}

function stateOf(
  pairing: TournamentPairing | undefined,
  player: Player | undefined,
): string | undefined {
  if (!pairing?.winner || !player) return undefined;
  return pairing.winner === player.id ? "won" : "lost";
}
