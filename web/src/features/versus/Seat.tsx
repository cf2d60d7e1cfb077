import { Crown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { PointerTarget } from "#lib/play/controller";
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
  /** Shown over the board, in place of its fate. */
  readonly notice?: string;
}

interface SeatProps {
  readonly matchView: MatchView;
  readonly seat: number;
  readonly boardView: BoardView;
  readonly contestant: Contestant;
  readonly firstTo: number;
  readonly pointerTarget: PointerTarget | undefined;
  /** Given if the board can be chosen to be the large one. */
  readonly onChoose?: () => void;
}

/** One player's board, with all that goes around it. The stylesheet fits it to its place. */
export function Seat({
  matchView,
  seat,
  boardView,
  contestant,
  firstTo,
  pointerTarget,
  onChoose,
}: SeatProps): VNode {
  const { wins, out, decided, winner } = matchView.score.value;
  const isWinner = decided && winner === seat;
  const notice = isWinner ? "Winner" : (contestant.notice ?? (out[seat] && "Out"));
  return (
    <section
      class="board-seat"
      aria-label={contestant.name}
      data-seat={seat}
      data-out={Boolean(out[seat]) && !isWinner}
    >
      <div class="rig">
        <Meter boardView={boardView} rows={matchView.adapter.meterRows} />
        {boardView.render(pointerTarget)}
        {notice && (
          <p class="fate" data-winner={isWinner}>
            {isWinner && <Crown aria-hidden="true" />}
            {notice}
          </p>
        )}
        <Figures boardView={boardView} />
        <header class="plate">
          <Name label={contestant.name} />
          {contestant.note && <small>{contestant.note}</small>}
          <Pips wins={wins[seat] ?? 0} firstTo={firstTo} />
        </header>
      </div>
      {onChoose && (
        <button
          type="button"
          class="chooser"
          aria-label={`Watch ${contestant.name}`}
          onClick={onChoose}
        />
      )}
    </section>
  );
}

function Meter({ boardView, rows }: { boardView: BoardView; rows: number }): VNode {
  const { incoming, ready } = boardView.progress.value.meter;
  const share = (count: number): string => `${Math.min(1, count / rows) * 100}%`;
  return (
    <div class="garbage" role="img" aria-label={`Incoming rows: ${incoming}`}>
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
        ["PPS", perSecond(pieces).toFixed(2)],
        ["APM", Math.round(perSecond(meter.attack) * 60)],
      ]}
    />
  );
}

function Pips({ wins, firstTo }: { wins: number; firstTo: number }): VNode {
  return (
    <span class="pips" role="img" aria-label={`${wins} of ${firstTo} rounds won`}>
      {Array.from({ length: firstTo }, (_, round) => (
        <i key={round} data-won={round < wins} />
      ))}
    </span>
  );
}
