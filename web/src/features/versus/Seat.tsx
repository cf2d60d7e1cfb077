import { Crown } from "lucide-preact";
import type { VNode } from "preact";
import { Name } from "#lib/names/Name";
import type { PointerTarget } from "#lib/play/controller";
import { formatDecimal } from "#lib/text/format";
import { matchText } from "#lib/text/match";
import { playText } from "#lib/text/play";
import "#lib/play/well.css";
import { Stats } from "#lib/ui/Stats";
import type { BoardView } from "./adapter";
import { type Contestant, seatStateOf } from "./contestant";
import { type Aim, AimMarks, KnockOuts, TeamMark } from "./marks";
import type { MatchView } from "./matchView";
import "./seat.css";
import "./small-seat.css";

interface SeatProps extends Aim {
  readonly view: MatchView;
  readonly seat: number;
  /** By seat. */
  readonly contestants: readonly Contestant[];
  readonly firstTo: number | undefined;
  readonly pointerTarget?: PointerTarget;
  /** What a click on the board does. */
  readonly choice?: { readonly label: string; readonly choose: () => void };
}

/** One player's board, with its meter, figures and name. The stylesheet fits it to its place. */
export function Seat(props: SeatProps): VNode | null {
  const { view, seat, contestants, firstTo, choice, isTarget, isAttacker } = props;
  const { name = "", note, team } = contestants[seat] ?? {};
  const [score, boardView] = [view.score.value, view.boardViews[seat]];
  const state = seatStateOf(score, contestants, seat);
  const miniature = seat === view.mainSeat.value ? undefined : view.miniatures?.[seat];
  if (!boardView) return null;

  const notice = state.notice && (
    <p
      class="seat-notice"
      data-is-place={state.place !== undefined}
      data-winner={state.isWinner || state.hasWonRound}
    >
      {(state.isWinner || (miniature && state.hasWonRound)) && <Crown aria-hidden="true" />}
      {miniature && state.place && <b aria-hidden="true">{state.place}</b>}
      <span>{state.notice}</span>
      {state.knockedOutBy && !miniature && (
        <small>{matchText.knockedOutBy(state.knockedOutBy)}</small>
      )}
    </p>
  );
  const aimMarks = <AimMarks {...{ isTarget, isAttacker }} />;
  const knockOuts = <KnockOuts count={state.knockOuts} />;
  return (
    <section
      class={miniature ? "small-seat" : "board-seat"}
      aria-label={name}
      data-seat={seat}
      data-out={state.isOut}
      data-team={team ?? undefined}
      data-aim={isTarget ? "target" : isAttacker ? "attacker" : undefined}
    >
      {miniature ? (
        <div class="small-layout">
          <div class="small-well">{miniature.render()}</div>
          {notice}
          {aimMarks}
          {knockOuts}
          <header>
            <TeamMark team={team} />
            <Name label={name} />
          </header>
        </div>
      ) : (
        <div class="seat-layout">
          <Meter boardView={boardView} rows={view.adapter.meterRows} />
          {boardView.render(props.pointerTarget)}
          {notice}
          {aimMarks}
          <Figures boardView={boardView} />
          <header class="nameplate">
            <span class="seat-name">
              <TeamMark team={team} />
              <Name label={name} />
              {knockOuts}
            </span>
            {note && <small>{note}</small>}
            <RoundWins wins={score.wins[seat] ?? 0} firstTo={firstTo} />
          </header>
        </div>
      )}
      {choice && (
        <button
          type="button"
          class="watch-button"
          aria-label={choice.label}
          onClick={choice.choose}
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
        [playText.piecesPerSecond, formatDecimal(perSecond(pieces), 2)],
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
