import { Ghost, Play, User } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RANKED_MODES, SOLO_GAMES } from "#generated/types/constants";
import type { Leaderboard, Period, Standing } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { replaceAddress } from "#lib/address/history";
import { valueInAddress } from "#lib/address/query";
import { call } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { deliver } from "#lib/runs/outbox";
import { modeName, pathOf, titleOf } from "#lib/site/games";
import { leaderboardPath, racePath, replayPath } from "#lib/site/paths";
import { sitePath } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { facts, formatMeasure, formatWhen } from "#lib/text/format";
import { ranksText } from "#lib/text/ranks";
import { toLastPage } from "#lib/ui/BackButton";
import { LinkButton } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { PageLayout } from "#lib/ui/PageLayout";
import { Pending } from "#lib/ui/Pending";
import "./leaderboard.css";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";

const PERIODS: readonly Period[] = ["today", "week", "all"];

const boardsOf = (game: SoloGame): readonly string[] => [...RANKED_MODES[game], "daily"];

/** Long enough for a run that has just ended to be on the board. */
const DELIVERY_WAIT_MS = 1_500;

async function load(game: SoloGame, board: string, period: Period): Promise<Leaderboard> {
  await Promise.race([deliver(), new Promise((done) => setTimeout(done, DELIVERY_WAIT_MS))]);
  return call("GET /leaderboards/{game}/{board}", { path: { game, board }, query: { period } });
}

export function LeaderboardPage(): VNode {
  const [game, setGame] = useState<SoloGame>(
    SOLO_GAMES.find((id) => id === valueInAddress("game")) ?? "blocks",
  );
  const [wanted, setBoard] = useState(valueInAddress("board") ?? "");
  const [period, setPeriod] = useState(
    PERIODS.find((id) => id === valueInAddress("period")) ?? "all",
  );
  const board = boardsOf(game).includes(wanted) ? wanted : (boardsOf(game)[0] ?? "");
  const path = leaderboardPath(game, board, period);
  const loaded = useLoaded(path, () => load(game, board, period));
  useEffect(() => replaceAddress(path), [path]);

  const play = pathOf(game) + (board === "daily" ? "?daily=today" : `?mode=${board}`);
  const tools = (
    <>
      <LinkButton icon={Play} href={play}>
        {commonText.play}
      </LinkButton>
      <LinkButton icon={User} href={sitePath("players/me")}>
        {commonText.yourProfile}
      </LinkButton>
    </>
  );
  return (
    <PageLayout title={commonText.leaderboards} game={game} back={toLastPage()} tools={tools}>
      <div class="ranks">
        <div class="card stack board-choices">
          <Choice
            label={ranksText.game}
            options={SOLO_GAMES.map((id) => [id, titleOf(id)])}
            value={game}
            onChange={setGame}
          />
          <Choice
            label={ranksText.mode}
            options={boardsOf(game).map((id) => [id, modeName(id)])}
            value={board}
            onChange={setBoard}
          />
          {board !== "daily" && (
            <Choice
              label={ranksText.period}
              options={PERIODS.map((id) => [id, ranksText.periods[id]])}
              value={period}
              onChange={setPeriod}
            />
          )}
        </div>
        <section class="card stack" aria-label={ranksText.standings}>
          <Pending loaded={loaded} />
          {loaded.value && <Standings leaderboard={loaded.value} isDaily={board === "daily"} />}
        </section>
      </div>
    </PageLayout>
  );
}

function Standings(props: { leaderboard: Leaderboard; isDaily: boolean }): VNode {
  const { rows, own, players } = props.leaderboard;
  if (rows.length === 0) return <p class="muted">{ranksText.empty}</p>;
  const isOwn = ({ run }: Standing): boolean => run.id === own?.run.id;
  const shown = own && !rows.some(isOwn) ? [...rows, own] : rows;
  const heading = props.isDaily
    ? ranksText.dailyPlayers(modeName(rows[0]?.run.mode ?? ""), players)
    : ranksText.players(players);
  return (
    <>
      <h2 class="caption">{own ? heading : ranksText.withoutYou(heading)}</h2>
      <ol class="leaderboard">
        {shown.map((standing) => (
          <Row key={standing.run.id} standing={standing} isOwn={isOwn(standing)} />
        ))}
      </ol>
    </>
  );
}

function Row({ standing: { rank, run }, isOwn }: { standing: Standing; isOwn: boolean }): VNode {
  const race = racePath(run);
  return (
    <li aria-current={isOwn} data-rank={rank}>
      <a href={replayPath(run)} title={ranksText.watchRun}>
        <span class="rank">{rank}</span> <Name label={labelOf(run.player)} />{" "}
        <small class="muted one-line">{facts(isOwn && ranksText.you, formatWhen(run.at))}</small>{" "}
        <b>{run.result && formatMeasure(run.result)}</b>
      </a>
      {race && (
        <a class="button quiet square" href={race} title={ranksText.raceRun}>
          <Ghost size={20} aria-hidden="true" />
          <span class="unseen">{ranksText.race(labelOf(run.player))}</span>
        </a>
      )}
    </li>
  );
}
