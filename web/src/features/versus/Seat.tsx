import { Crown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { PointerTarget } from "#lib/play/controller";
import { matchText } from "#lib/text/match";
import { playText } from "#lib/text/play";
import "#lib/play/well.css";
import { Stats } from "#lib/ui/Stats";
import type { BoardView } from "./adapter";
import type { MatchView } from "./matchView";
import "./seat.css";
import { Name } from "#lib/names/Name";

export interface Contestant {
  readonly name: string;
  /** Shown beside the name, such as a rating. */
  readonly note?: ComponentChildren;
  /** Shown over the board, in place of "Out". */
  readonly notice?: string;
}

interface SeatProps {
  readonly view: MatchView;
  readonly seat: number;
  readonly boardView: BoardView;
  readonly contestant: Contestant;
  readonly firstTo: number | undefined;
  readonly pointerTarget: PointerTarget | undefined;
  /** Whether a click makes this board the large one. */
  readonly canChoose: boolean;
}

/** One player's board, with its meter, figures and name. The stylesheet fits it to its place. */
export function Seat({
  view,
  seat,
  boardView,
  contestant,
  firstTo,
  pointerTarget,
  canChoose,
}: SeatProps): VNode {
  const { wins, out, decided, winner, last, leader } = view.score.value;
  const isWinner = last && leader === seat;
  // Someone who leaves after winning a round can still lose the match.
  const wonRound = decided && winner === seat && !(last && leader !== null);
  const state = wonRound ? matchText.roundWinner : out[seat] && matchText.out;
  const notice = isWinner ? matchText.winner : (contestant.notice ?? state);
  return (
    <section
      class="board-seat"
      aria-label={contestant.name}
      data-seat={seat}
      data-out={Boolean(out[seat]) && !isWinner && !wonRound}
    >
      <div class="seat-layout">
        <Meter boardView={boardView} rows={view.adapter.meterRows} />
        {boardView.render(pointerTarget)}
        {notice && (
          <p class="seat-notice" data-winner={isWinner || (wonRound && !contestant.notice)}>
            {isWinner && <Crown aria-hidden="true" />}
            {notice}
          </p>
        )}
        <Figures boardView={boardView} />
        <header class="nameplate">
          <Name label={contestant.name} />
          {contestant.note && <small>{contestant.note}</small>}
          <RoundWins wins={wins[seat] ?? 0} firstTo={firstTo} />
        </header>
      </div>
      {canChoose && (
        <button
          type="button"
          class="watch-button"
          aria-label={matchText.watch(contestant.name)}
          onClick={() => {
            view.mainSeat.value = seat;
          }}
        />
      )}
    </section>
  );
}

function Meter({ boardView, rows }: { boardView: BoardView; rows: number }): VNode {
  const { incoming, ready } = boardView.progress.value.meter;
  const share = (count: number): string => `${Math.min(1, count / rows) * 100}%`;
  return (
    <div class="garbage" role="img" aria-label={matchText.incomingRows(incoming)}>
      <i style={{ height: share(incoming) }}>{incoming > 0 && <b>{incoming}</b>}</i>
      <i class="ready" style={{ height: share(ready) }} />
    </div>
  );
}

function Figures({ boardView }: { boardView: BoardView }): VNode {
  const { meter, pieces, seconds } = boardView.progress.value;
  const perSecond = (count: number): number => count / Math.max(seconds, 1);
  return (
    <Stats
      class="pace"
      figures={[
        [playText.piecesPerSecond, perSecond(pieces).toFixed(2)],
        [matchText.attackPerMinute, Math.round(perSecond(meter.attack) * 60)],
      ]}
    />
  );
}

function RoundWins({ wins, firstTo }: { wins: number; firstTo?: number }): VNode {
  const label = firstTo ? matchText.winsOf(wins, firstTo) : matchText.wins(wins);
  return (
    <span class="round-wins" role="img" aria-label={label}>
      {Array.from({ length: firstTo ?? wins }, (_, round) => (
        <i key={round} data-won={round < wins} />
      ))}
    </span>
  );
}
