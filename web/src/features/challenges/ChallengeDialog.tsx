import { Swords } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import * as v from "valibot";
import { FOUR_CLOCKS, ONLINE_GAMES, VERSUS } from "#generated/types/constants";
import type { OnlineGame } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { useRequest } from "#lib/api/useRequest";
import type { Challenged } from "#lib/challenges/challenging";
import { isBot, mention } from "#lib/names/names";
import { isClosed } from "#lib/site/arcade";
import { titleOf } from "#lib/site/games";
import { gamePath } from "#lib/site/paths";
import { flag, stored, whole } from "#lib/storage/stored";
import { challengeText } from "#lib/text/challenges";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Choice, Slider, Toggle } from "#lib/ui/fields";
import { Problem } from "#lib/ui/Problem";
import { showToast } from "#lib/ui/Toast";
import { describeRefusal, sendChallenge } from "./challenges";

const text = challengeText.dialog;
const CLOCKS = ["none", ...FOUR_CLOCKS] as const;

const choices = stored("challenge", {
  game: v.fallback(v.picklist(ONLINE_GAMES), "four"),
  rated: flag(false),
  clock: v.fallback(v.picklist(CLOCKS), "3+2"),
  firstTo: v.fallback(whole(1, VERSUS.mostWins), 2),
});

export function ChallengeDialog({
  player,
  onClose,
  ...props
}: Challenged & { onClose: () => void }): VNode {
  const { route } = useLocation();
  const { busy, problem, run } = useRequest();
  const record = useLoaded(player.id, () =>
    call("GET /players/{id}/head-to-head", { path: { id: player.id } }),
  );
  const [chosen, setGame] = useState<OnlineGame>();
  const wanted = chosen ?? record.value?.plays ?? props.game ?? choices.value.game;
  const games = ONLINE_GAMES.filter((it) => !isClosed(it));
  const game = games.find((it) => it === wanted) ?? games[0] ?? wanted;
  const rated = choices.value.rated && !isBot(player);
  const clocks = rated ? FOUR_CLOCKS : CLOCKS;
  const clock = clocks.find((it) => it === choices.value.clock) ?? "3+2";

  async function send(): Promise<void> {
    choices.update({ game });
    const challenge = await sendChallenge({
      player_id: player.id,
      game,
      rated,
      clock: clock === "none" ? null : clock,
      first_to: choices.value.firstTo,
    });
    onClose();
    // The arcade's own bots answer at once, and so in effect does someone who had asked first.
    const refusal = describeRefusal(challenge);
    if (refusal) showToast(refusal);
    if (challenge.status === "accepted") route(gamePath(game, challenge.id));
  }

  return (
    <Dialog title={challengeText.challengePlayer(mention(player))} onClose={onClose}>
      <div class="stack" data-game={game}>
        <Choice
          label={text.game}
          options={games.map((id) => [id, titleOf(id)])}
          value={game}
          onChange={setGame}
        />
        {game === "four" ? (
          <Choice
            captioned
            label={text.clock}
            options={clocks.map((id) => [id, id === "none" ? text.noClock : id])}
            value={clock}
            onChange={(clock) => choices.update({ clock })}
          />
        ) : (
          <Slider
            label={text.firstTo}
            min={1}
            max={VERSUS.mostWins}
            {...choices.field("firstTo")}
          />
        )}
        {isBot(player) ? (
          <p class="muted">{text.neverRated}</p>
        ) : (
          <Toggle label={text.rated} {...choices.field("rated")} />
        )}
        <Problem text={problem} />
        <Button tone="primary" icon={Swords} aria-disabled={busy} onClick={() => run(send)}>
          {text.send}
        </Button>
        {record.value?.here === false && <p class="muted">{text.notHere}</p>}
      </div>
    </Dialog>
  );
}
