import { Ghost, Play, User } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RANKED_MODES, SOLO_GAMES } from "#generated/types/constants";
import type { Leaderboard, Period, Standing } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { call } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { deliver } from "#lib/runs/outbox";
import { pathOf, titleOf } from "#lib/site/games";
import { replaceAddress } from "#lib/site/history";
import { leaderboardPath, racePath, replayPath } from "#lib/site/paths";
import { valueInAddress } from "#lib/site/query";
import { sitePath } from "#lib/site/site";
import { capitalise, formatMeasure, formatWhen, plural } from "#lib/text/format";
import { toLastPage } from "#lib/ui/BackButton";
import { LinkButton } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { PageLayout } from "#lib/ui/PageLayout";
import { Pending } from "#lib/ui/Pending";
import "./leaderboard.css";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";

const PERIODS: readonly (readonly [Period, string])[] = [
  ["today", "Today"],
  ["week", "This week"],
  ["all", "All time"],
];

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
    PERIODS.find(([id]) => id === valueInAddress("period"))?.[0] ?? "all",
  );
  const board = boardsOf(game).includes(wanted) ? wanted : (boardsOf(game)[0] ?? "");
  const path = leaderboardPath(game, board, period);
  const loaded = useLoaded(path, () => load(game, board, period));
  useEffect(() => replaceAddress(path), [path]);

  const play = pathOf(game) + (board === "daily" ? "?daily=today" : `?mode=${board}`);
  const tools = (
    <>
      <LinkButton icon={Play} href={play}>
        Play
      </LinkButton>
      <LinkButton icon={User} href={sitePath("players/me")}>
        Your profile
      </LinkButton>
    </>
  );
  return (
    <PageLayout title="Leaderboards" game={game} back={toLastPage()} tools={tools}>
      <div class="ranks">
        <div class="card stack board-choices">
          <Choice
            label="Game"
            options={SOLO_GAMES.map((id) => [id, titleOf(id)])}
            value={game}
            onChange={setGame}
          />
          <Choice
            label="Mode"
            options={boardsOf(game).map((id) => [id, capitalise(id)])}
            value={board}
            onChange={setBoard}
          />
          {board !== "daily" && (
            <Choice label="Period" options={PERIODS} value={period} onChange={setPeriod} />
          )}
        </div>
        <section class="card stack" aria-label="Standings">
          <Pending loaded={loaded} />
          {loaded.value && <Standings leaderboard={loaded.value} isDaily={board === "daily"} />}
        </section>
      </div>
    </PageLayout>
  );
}

function Standings(props: { leaderboard: Leaderboard; isDaily: boolean }): VNode {
  const { rows, own, players } = props.leaderboard;
  if (rows.length === 0)
    return <p class="muted">Nobody has a run here yet. Yours would be first.</p>;
  const isOwn = ({ run }: Standing): boolean => run.id === own?.run.id;
  const shown = own && !rows.some(isOwn) ? [...rows, own] : rows;
  const title = props.isDaily ? `Today's ${capitalise(rows[0]?.run.mode ?? "")}: ` : "";
  return (
    <>
      <h2 class="caption">
        {title}
        {plural(players, "player")}
        {!own && ". You have no run here yet"}
      </h2>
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
      <a href={replayPath(run)} title="Watch this run">
        <span class="rank">{rank}</span> <Name label={labelOf(run.player)} />{" "}
        <small class="muted one-line">
          {isOwn && "You · "}
          {formatWhen(run.at)}
        </small>{" "}
        <b>{run.result && formatMeasure(run.result)}</b>
      </a>
      {race && (
        <a class="button quiet square" href={race} title="Race this run">
          <Ghost size={20} aria-hidden="true" />
          <span class="unseen">Race {labelOf(run.player)}</span>
        </a>
      )}
    </li>
  );
}
