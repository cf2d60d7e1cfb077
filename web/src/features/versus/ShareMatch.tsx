import type { VNode } from "preact";
import { ShareButton } from "#lib/share/ShareButton";
import { facts, formatDecimal } from "#lib/text/format";
import { matchText } from "#lib/text/match";
import { playText } from "#lib/text/play";
import { soloText } from "#lib/text/solo";
import type { MatchView } from "./matchView";

interface ShareMatchProps {
  readonly view: MatchView;
  readonly seat: number;
  readonly title: string;
  /** Of its replay, if the server has one. */
  readonly path?: string;
}

export function ShareMatch({ view, seat, title, path }: ShareMatchProps): VNode | null {
  const [board, { wins }] = [view.boardViews[seat], view.score.value];
  if (!board) return null;
  const { meter, pieces, seconds } = board.progress.value;
  const perSecond = (count: number): number => count / Math.max(seconds, 1);
  const rounds = wins.length === 2 ? `${wins[seat]}–${wins[1 - seat]}` : (wins[seat] ?? 0);
  return (
    <ShareButton
      card={{
        game: view.adapter.game,
        caption: facts(soloText.versus, title),
        headline: [matchText.roundsWon, rounds],
        figures: [
          [playText.piecesPerSecond, formatDecimal(perSecond(pieces), 2)],
          [matchText.attackPerMinute, Math.round(perSecond(meter.attack) * 60)],
          [matchText.opponents, wins.length - 1],
        ],
        board: () => board.picture(),
      }}
      link={path ? async () => path : undefined}
    />
  );
}
