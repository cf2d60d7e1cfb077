import { Ghost } from "lucide-preact";
import type { VNode } from "preact";
import type { Leaderboard, Period, Standing } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { call } from "#lib/api/api";
import { ChallengeButton } from "#lib/challenges/ChallengeButton";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { deliver } from "#lib/runs/outbox";
import { modeName } from "#lib/site/games";
import { racePath, replayPath } from "#lib/site/paths";
import { useLiveList } from "#lib/socket/useLiveList";
import { facts, formatMeasure, formatWhen } from "#lib/text/format";
import { ranksText } from "#lib/text/ranks";
import { Pending } from "#lib/ui/Pending";
import { useSlide } from "#lib/ui/useSlide";

/** Long enough for a run that has just ended to be on the board. */
const DELIVERY_WAIT_MS = 1_500;

interface RunBoardProps {
  readonly game: SoloGame;
  readonly board: string;
  readonly period: Period;
}

async function load({ game, board, period }: RunBoardProps): Promise<Leaderboard> {
  await Promise.race([deliver(), new Promise((done) => setTimeout(done, DELIVERY_WAIT_MS))]);
  return call("GET /leaderboards/{game}/{board}", { path: { game, board }, query: { period } });
}

/** Each player's best solo run. */
export function RunBoard(props: RunBoardProps): VNode {
  const key = Object.values(props).join();
  const loaded = useLiveList("leaderboards", key, () => load(props));
  return loaded.value ? (
    <Standings key={key} leaderboard={loaded.value} isDaily={props.board === "daily"} />
  ) : (
    <Pending loaded={loaded} />
  );
}

function Standings(props: { leaderboard: Leaderboard; isDaily: boolean }): VNode {
  const { rows, own, players } = props.leaderboard;
  const list = useSlide<HTMLOListElement>();
  if (rows.length === 0) return <p class="muted">{ranksText.empty}</p>;
  const isOwn = ({ run }: Standing): boolean => run.id === own?.run.id;
  const shown = own && !rows.some(isOwn) ? [...rows, own] : rows;
  const heading = props.isDaily
    ? ranksText.dailyPlayers(modeName(rows[0]?.run.mode ?? ""), players)
    : ranksText.players(players);
  return (
    <>
      <h2 class="caption">{own ? heading : ranksText.withoutYou(heading)}</h2>
      <ol class="leaderboard" ref={list}>
        {shown.map((standing) => (
          <Row key={standing.run.player.id} standing={standing} isOwn={isOwn(standing)} />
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
      <ChallengeButton player={run.player} game={run.game} />
    </li>
  );
}
