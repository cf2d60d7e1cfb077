import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Run, SoloRecord } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { GAMES, modeName, pathOf, titleOf } from "#lib/site/games";
import { replayPath } from "#lib/site/paths";
import { commonText } from "#lib/text/common";
import { facts, formatMeasure, formatWhen } from "#lib/text/format";
import { playersText } from "#lib/text/players";
import { Button, LinkButton } from "#lib/ui/Button";
import "#lib/ui/link-list.css";
import { Pending } from "#lib/ui/Pending";
import { ProgressChart } from "./ProgressChart";
import "./solo-record.css";
import { Choice } from "#lib/ui/fields";
import { TRENDS, type Trend, TrendChart } from "./Trends";

const RECENT = { first: 5, more: 50 };

/** A player's best in each mode of one game, and their progress in the one that is chosen. */
export function SoloBests({ playerId, record }: { playerId: string; record: SoloRecord }): VNode {
  const { game, bests, daily_streak } = record;
  const [chosen, choose] = useState(0);
  const best = bests[chosen]?.run;
  return (
    <section class="card stack" data-game={game} aria-label={titleOf(game)}>
      <h2 class="caption">
        {facts(titleOf(game), daily_streak > 0 && playersText.dailyStreak(daily_streak))}
      </h2>
      {!best && (
        <div class="no-runs">
          <p class="muted">{playersText.noRuns}</p>
          {playerId === me.value?.id && (
            <LinkButton icon={Play} href={pathOf(game)}>
              {commonText.play}
            </LinkButton>
          )}
        </div>
      )}
      <div class="bests">
        {bests.map(({ rank, run }, index) => (
          <Button key={run.id} aria-pressed={index === chosen} onClick={() => choose(index)}>
            <small>{facts(modeName(run.mode), playersText.rank(rank))}</small>{" "}
            {run.result && formatMeasure(run.result)}
          </Button>
        ))}
      </div>
      {best && <Progress playerId={playerId} best={best} />}
    </section>
  );
}

function Progress({ playerId, best }: { playerId: string; best: Run }): VNode {
  const [shown, show] = useState<Trend | "result">("result");
  const trends = TRENDS.map((trend) => [trend, playersText.trends[trend].short] as const);
  return (
    <>
      {GAMES[best.game].hasCoach && (
        <Choice
          label={playersText.trend}
          options={[["result", playersText.resultTrend], ...trends]}
          value={shown}
          onChange={show}
        />
      )}
      {shown === "result" ? (
        <Results playerId={playerId} best={best} />
      ) : (
        <TrendChart playerId={playerId} board={best.mode} trend={shown} />
      )}
      <LinkButton tone="quiet" icon={Play} href={replayPath(best)}>
        {playersText.watchBest(modeName(best.mode))}
      </LinkButton>
    </>
  );
}

function Results({ playerId, best }: { playerId: string; best: Run }): VNode {
  const request = { path: { id: playerId }, query: { game: best.game, board: best.mode } };
  const loaded = useLoaded(JSON.stringify(request), () => call("GET /players/{id}/runs", request));
  const unit = best.result?.unit ?? "points";
  return (
    <>
      <Pending loaded={loaded} />
      {loaded.value && (
        <ProgressChart
          label={playersText.lastRuns(modeName(best.mode), loaded.value.runs.length)}
          values={loaded.value.runs.map((run) => run.result?.value ?? 0).reverse()}
          lessIsBetter={unit === "millis"}
          show={(value) => formatMeasure({ unit, value })}
        />
      )}
    </>
  );
}

export function RecentRuns({ playerId }: { playerId: string }): VNode | null {
  const loaded = useLoaded(playerId, () =>
    call("GET /players/{id}/runs", { path: { id: playerId } }),
  );
  const [count, setCount] = useState(RECENT.first);
  const runs = loaded.value?.runs;
  if (runs?.length === 0) return null;
  return (
    <section class="card stack" aria-label={playersText.recentRuns}>
      <h2 class="caption">{playersText.recentRuns}</h2>
      <Pending loaded={loaded} />
      <ul class="link-list">
        {runs?.slice(0, count).map((run) => (
          <li key={run.id} data-game={run.game}>
            <a href={replayPath(run)}>
              <bdi class="one-line">
                {run.board === "daily"
                  ? playersText.dailyRun(modeName(run.mode))
                  : modeName(run.mode)}
              </bdi>
              <small class="muted one-line">{facts(titleOf(run.game), formatWhen(run.at))}</small>
              <b>{run.result && formatMeasure(run.result)}</b>
            </a>
          </li>
        ))}
      </ul>
      {runs && runs.length > count && (
        <Button tone="quiet" onClick={() => setCount(RECENT.more)}>
          {playersText.showMore}
        </Button>
      )}
    </section>
  );
}
