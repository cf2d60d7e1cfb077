import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TournamentState, TournamentView } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useLive } from "#lib/api/useLive";
import { tournamentText } from "#lib/text/tournaments";
import { Button, IconButton } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { useNow } from "#lib/ui/useNow";

const text = tournamentText.paging;
const PAGE = 200;
/** A page is far larger than the socket's news, so it is read only this often. */
const REFRESH_MS = 5_000;

type Rows = "standings" | "pairings";

/**
 * A tournament's standings or pairings: the few that the socket sends, until the reader asks for all.
 * Also gives the buttons with which they do.
 */
export function usePages<Kind extends Rows>(
  tournament: TournamentView,
  kind: Kind,
): readonly [rows: TournamentState[Kind], buttons: VNode | false] {
  const { id, player_count, pairing_count, seq } = tournament;
  const [from, setFrom] = useState<number>();
  const total = kind === "standings" ? player_count : pairing_count;
  const isLive = from !== undefined && tournament.status !== "finished";
  const now = useNow(isLive && REFRESH_MS);
  const query = {
    standings_from: player_count,
    pairings_from: pairing_count,
    [`${kind}_from`]: from,
  };
  const page = useLive(String(from), isLive ? Math.floor(now / REFRESH_MS) : seq, async () =>
    from === undefined ? undefined : call("GET /tournaments/{id}", { path: { id }, query }),
  );

  if (from === undefined) {
    const rows = tournament[kind];
    return [
      rows,
      total > rows.length && <Button onClick={() => setFrom(0)}>{text.showAll(total)}</Button>,
    ];
  }
  const buttons = (
    <>
      <Problem text={page.problem} />
      {total > PAGE && (
        <nav class="pager" aria-label={text.range(from + 1, Math.min(total, from + PAGE), total)}>
          <IconButton
            icon={ChevronLeft}
            label={text.earlier}
            disabled={from === 0}
            onClick={() => setFrom(from - PAGE)}
          />
          {text.range(from + 1, Math.min(total, from + PAGE), total)}
          <IconButton
            icon={ChevronRight}
            label={text.later}
            disabled={from + PAGE >= total}
            onClick={() => setFrom(from + PAGE)}
          />
        </nav>
      )}
    </>
  );
  return [(page.value ?? tournament)[kind], buttons];
}
