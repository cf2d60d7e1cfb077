import { GraduationCap } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { SoloGame } from "#generated/types/replay";
import type { BoardFigures, MatchFigures } from "#generated/types/versus";
import { Name } from "#lib/names/Name";
import { useReview } from "#lib/replay/handOver";
import { GAMES } from "#lib/site/games";
import { reviewPath } from "#lib/site/paths";
import { formatDecimal } from "#lib/text/format";
import { matchText } from "#lib/text/match";
import { playText } from "#lib/text/play";
import { IconButton } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { type Line, LineChart } from "#lib/ui/LineChart";
import { TeamMark } from "../marks";
import "./match-statistics.css";

const text = matchText.statistics;
const NAMED_LINES = 4;

export interface FinishedMatch {
  readonly game: SoloGame;
  /** Given for a match that the server has. */
  readonly id?: string;
  readonly replay: () => Promise<Uint8Array<ArrayBuffer>>;
  /** By seat. */
  readonly names: readonly string[];
  readonly ownSeat?: number;
  /** Whether a review may take the player away from the page. */
  readonly canLeave?: boolean;
}

type Row = BoardFigures & { readonly seat: number; readonly name: string };

export function MatchStatistics({
  match,
  figures,
}: {
  match: FinishedMatch;
  figures: MatchFigures;
}): VNode {
  const { id, names, ownSeat, canLeave = true } = match;
  const [round, setRound] = useState(String(figures.rounds.length));
  const [{ route }, review] = [useLocation(), useReview()];
  const rows: Row[] = (figures.rounds[Number(round) - 1] ?? [])
    .map((board, seat) => ({ ...board, seat, name: names[seat] ?? "" }))
    .toSorted((a, b) => a.place - b.place);
  const [isDuel, hasReview] = [rows.length === 2, GAMES[match.game].hasCoach && canLeave];

  async function openReview(seat: number): Promise<void> {
    const board = { round, seat: String(seat + 1) };
    if (id) route(reviewPath({ match: id, ...board }));
    else review(await match.replay(), board);
  }

  return (
    <>
      {figures.rounds.length > 1 && (
        <div class="round-choice">
          <Choice
            captioned
            label={text.round}
            options={figures.rounds.map((_, index) => [String(index + 1), String(index + 1)])}
            value={round}
            onChange={setRound}
          />
        </div>
      )}
      <AttackChart rows={rows} ownSeat={ownSeat} />
      <table class="match-statistics" aria-label={matchText.round(Number(round))}>
        <thead>
          <tr>
            <th scope="col">{text.player}</th>
            <th scope="col">{playText.piecesPerSecond}</th>
            <th scope="col">{matchText.attackPerMinute}</th>
            <th scope="col">{text.attack}</th>
            <th scope="col">{text.received}</th>
            {!isDuel && <th scope="col">{text.knockOuts}</th>}
            {hasReview && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, ...board }) => {
            const seconds = Math.max(1, board.played_ms / 1000);
            return (
              <tr key={seat} data-own={seat === ownSeat}>
                <th scope="row">
                  <span>
                    <b>{board.place}</b>
                    <TeamMark team={figures.teams[seat]} />
                    <Name label={name} />
                  </span>
                </th>
                <td>{formatDecimal(board.pieces / seconds, 2)}</td>
                <td>{Math.round((board.attack / seconds) * 60)}</td>
                <td>{board.attack}</td>
                <td>{board.received}</td>
                {!isDuel && <td>{board.knock_outs}</td>}
                {hasReview && (
                  <td>
                    <IconButton
                      icon={GraduationCap}
                      label={text.review(name)}
                      onClick={() => openReview(seat)}
                    />
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

/** The player's own line and those of the best placed are named. */
function AttackChart({ rows, ownSeat }: { rows: readonly Row[]; ownSeat?: number }): VNode {
  const ownFirst = rows.toSorted((a, b) => Number(b.seat === ownSeat) - Number(a.seat === ownSeat));
  const lines = ownFirst.map(
    ({ name, attack_by_second, played_ms }, index): Line => ({
      name: index < NAMED_LINES ? name : undefined,
      points: attack_by_second.map((sent, second) => [Math.min(second * 1000, played_ms), sent]),
    }),
  );
  const duration = Math.max(1, ...rows.map(({ played_ms }) => played_ms));
  const [most] = rows.toSorted((a, b) => b.attack - a.attack);
  const summary = text.summary(most?.name ?? "", most?.attack ?? 0);
  return <LineChart caption={text.chart} {...{ summary, duration, lines }} />;
}
