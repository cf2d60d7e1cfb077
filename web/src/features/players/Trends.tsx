import type { VNode } from "preact";
import type { RunFigures } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { formatDecimal, formatPercent } from "#lib/text/format";
import { playersText } from "#lib/text/players";
import { Pending } from "#lib/ui/Pending";
import { ProgressChart } from "./ProgressChart";

export type Trend = Exclude<keyof RunFigures, "id">;

const FORMATS: Readonly<Record<Trend, (value: number) => string>> = {
  pieces_per_second: (value) => formatDecimal(value, 2),
  keys_per_piece: (value) => formatDecimal(value, 2),
  finesse: formatPercent,
  attack_per_minute: (value) => formatDecimal(value, 1),
};

export const TRENDS = Object.keys(FORMATS) as readonly Trend[];

/** One figure of a player's latest Block Fall runs. */
export function TrendChart(props: { playerId: string; board: string; trend: Trend }): VNode {
  const { playerId, board, trend } = props;
  const loaded = useLoaded(`${playerId} ${board}`, () =>
    call("GET /players/{id}/trends", { path: { id: playerId }, query: { board } }),
  );
  const runs = loaded.value?.runs;
  if (!runs) return <Pending loaded={loaded} />;
  return (
    <ProgressChart
      label={playersText.lastRuns(playersText.trends[trend].full, runs.length)}
      values={runs.map((run) => run[trend]).reverse()}
      lessIsBetter={trend === "keys_per_piece"}
      show={FORMATS[trend]}
    />
  );
}
