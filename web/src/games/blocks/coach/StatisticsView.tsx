import type { VNode } from "preact";
import { fetchReplay } from "#features/solo/replayFiles";
import { isRanked } from "#features/solo/seeds";
import type { Split, Statistics } from "#generated/types/coach";
import { call } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { isStandalone } from "#lib/site/site";
import { blocksText } from "#lib/text/blocks";
import { statisticsText as text } from "#lib/text/coach";
import { formatCount, formatDecimal, formatPercent, formatTime } from "#lib/text/format";
import { Pending } from "#lib/ui/Pending";
import { Stats } from "#lib/ui/Stats";
import { PaceChart } from "./PaceChart";
import { coach } from "./remote";
import "./statistics.css";

interface StatisticsViewProps {
  readonly replay: Uint8Array;
  readonly mode: string;
  /** The best game of the mode that this browser has kept. */
  readonly best: Uint8Array | undefined;
}

/** The arcade knows of bests from other devices too. */
async function rankedBest(mode: string): Promise<Uint8Array | undefined> {
  if (isStandalone || !isRanked("blocks", mode)) return undefined;
  const path = { game: "blocks", board: mode } as const;
  const { own } = await call("GET /leaderboards/{game}/{board}", { path });
  return own ? (await fetchReplay(own.run.id)).replay : undefined;
}

/** The figures of the player's best game other than this one. They are not needed, if they fail. */
async function bestBeside({ replay, mode, best }: StatisticsViewProps): Promise<Statistics | null> {
  const games = [await rankedBest(mode).catch(() => undefined), best];
  const other = games.find((game) => game && String(game) !== String(replay));
  return other ? coach.call("statistics", other) : null;
}

export function StatisticsView(props: StatisticsViewProps): VNode {
  const own = useLoaded("own", () => coach.call("statistics", props.replay));
  const best = useLoaded(
    String(Boolean(own.value)),
    async () => own.value && bestBeside(props),
  ).value;
  if (!own.value) return <Pending loaded={own} />;
  const { clears, perfect_clears, ...figures } = own.value;
  const kinds = clears.map(
    ({ rows, spin, count }) => [blocksText.clears[spin][rows], count] as const,
  );
  if (perfect_clears > 0) kinds.push([blocksText.perfectClear, perfect_clears]);
  return (
    <>
      <Stats
        class="game-statistics"
        figures={[
          [text.piecesPerSecond, formatDecimal(figures.pieces_per_second, 2)],
          [text.attackPerMinute, formatDecimal(figures.attack_per_minute, 1)],
          [text.versusScore, formatDecimal(figures.versus_score, 1)],
          [text.keysPerPiece, formatDecimal(figures.keys_per_piece, 2)],
          [text.attackPerPiece, formatDecimal(figures.attack_per_piece, 2)],
          [blocksText.finesseRate, formatPercent(figures.finesse)],
        ]}
      />
      <ul class="clear-counts" aria-label={text.clears}>
        {kinds.length === 0 && <li class="muted">{text.noClears}</li>}
        {kinds.map(([name, count]) => (
          <li key={name}>
            <b>{formatCount(count)}</b> {name}
          </li>
        ))}
      </ul>
      <PaceChart own={own.value} best={best ?? undefined} />
      {figures.splits.length > 0 && <Splits own={own.value} best={best ?? undefined} />}
    </>
  );
}

function Splits({ own, best }: { own: Statistics; best: Statistics | undefined }): VNode {
  const isRace = own.is_race;
  const time = ({ elapsed_ms }: Split): string => formatTime(elapsed_ms, isRace ? 2 : 0);
  const progress = (split: Split): string => formatCount(split.progress);
  const [mark, reached] = isRace ? [progress, time] : [time, progress];

  function difference(split: Split, other: Split): VNode {
    const gap = isRace ? split.elapsed_ms - other.elapsed_ms : split.progress - other.progress;
    const size = isRace
      ? text.seconds(formatDecimal(Math.abs(gap) / 1000, 2))
      : formatCount(Math.abs(gap));
    return <td data-ahead={isRace ? gap <= 0 : gap >= 0}>{(gap < 0 ? "−" : "+") + size}</td>;
  }

  return (
    <table class="splits" aria-label={text.splits}>
      <thead class="caption">
        <tr>
          <th scope="col">{isRace ? text.rows : text.time}</th>
          <th scope="col">{text.thisGame}</th>
          {best && <th scope="col">{text.yourBest}</th>}
          {best && <th scope="col">{text.difference}</th>}
        </tr>
      </thead>
      <tbody>
        {own.splits.map((split, index) => {
          const other = best?.splits[index];
          return (
            <tr key={index}>
              <th scope="row">{mark(split)}</th>
              <td>{reached(split)}</td>
              {other && <td>{reached(other)}</td>}
              {other && difference(split, other)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
