import { Play, User } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ONLINE_GAMES, RANKED_MODES } from "#generated/types/constants";
import type { OnlineGame, Period } from "#generated/types/protocol";
import { replaceAddress } from "#lib/address/history";
import { valueInAddress } from "#lib/address/query";
import { modeName, pathOf, titleOf } from "#lib/site/games";
import { leaderboardPath, lobbyPath } from "#lib/site/paths";
import { sitePath } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { ranksText } from "#lib/text/ranks";
import { toLastPage } from "#lib/ui/BackButton";
import { LinkButton } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { PageLayout } from "#lib/ui/PageLayout";
import "./leaderboard.css";
import { RatingLadder } from "./RatingLadder";
import { RunBoard } from "./RunBoard";

const PERIODS: readonly Period[] = ["today", "week", "all"];
const LADDER = "rating";

function boardsOf(game: OnlineGame): readonly string[] {
  return game === "four" ? [LADDER] : [...RANKED_MODES[game], "daily", LADDER];
}

function playPath(game: OnlineGame, board: string): string {
  if (board === LADDER) return lobbyPath(game);
  return pathOf(game) + (board === "daily" ? "?daily=today" : `?mode=${board}`);
}

export function LeaderboardPage(): VNode {
  const [game, setGame] = useState<OnlineGame>(
    ONLINE_GAMES.find((id) => id === valueInAddress("game")) ?? "blocks",
  );
  const [wanted, setBoard] = useState(valueInAddress("board") ?? "");
  const [period, setPeriod] = useState(
    PERIODS.find((id) => id === valueInAddress("period")) ?? "all",
  );
  const [whose, setWhose] = useState<"people" | "bots">("people");
  const board = boardsOf(game).includes(wanted) ? wanted : (boardsOf(game)[0] ?? "");
  const path = leaderboardPath(game, board, period);
  useEffect(() => replaceAddress(path), [path]);

  const tools = (
    <>
      <LinkButton icon={Play} href={playPath(game, board)}>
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
            options={ONLINE_GAMES.map((id) => [id, titleOf(id)])}
            value={game}
            onChange={setGame}
          />
          {game !== "four" && (
            <Choice
              label={ranksText.mode}
              options={boardsOf(game).map((id) => [
                id,
                id === LADDER ? ranksText.rating : modeName(id),
              ])}
              value={board}
              onChange={setBoard}
            />
          )}
          {board === LADDER && (
            <Choice
              label={ranksText.whose}
              options={[
                ["people", ranksText.people],
                ["bots", ranksText.bots],
              ]}
              value={whose}
              onChange={setWhose}
            />
          )}
          {board !== "daily" && board !== LADDER && (
            <Choice
              label={ranksText.period}
              options={PERIODS.map((id) => [id, ranksText.periods[id]])}
              value={period}
              onChange={setPeriod}
            />
          )}
        </div>
        <section class="card stack" aria-label={ranksText.standings}>
          {game === "four" || board === LADDER ? (
            <RatingLadder game={game} bots={whose === "bots"} />
          ) : (
            <RunBoard {...{ game, board, period }} />
          )}
        </section>
      </div>
    </PageLayout>
  );
}
