import { effect } from "@preact/signals";
import { Play, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useTitle } from "#lib/browser/title";
import { nameOfRules, showHandicap } from "#lib/matchRules/rules";
import { Panel } from "#lib/play/Panel";
import { titleOf } from "#lib/site/games";
import { homeOf } from "#lib/site/paths";
import { THIS_PAGE } from "#lib/storage/stored";
import { commonText } from "#lib/text/common";
import { facts, formatDecimal } from "#lib/text/format";
import { matchText } from "#lib/text/match";
import { rulesText } from "#lib/text/matchRules";
import { playText } from "#lib/text/play";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Slider } from "#lib/ui/fields";
import { Screen } from "#lib/ui/Screen";
import type { GameAdapter } from "./adapter";
import { BotMatch } from "./BotMatch";
import {
  CHOICES,
  chosenRules,
  HandicapSlider,
  LevelChoice,
  levelOf,
  MOST_BOTS,
  RoundsSlider,
  RulesChoice,
} from "./choices";
import type { Lineup } from "./computerMatch";
import { SAVED_MATCHES } from "./savedMatch";

interface PageProps {
  readonly adapter: GameAdapter;
  readonly footer?: ComponentChildren;
}

/** A match against bots in this browser, which needs no server. */
export function ComputerPage({ adapter, footer }: PageProps): VNode {
  useTitle(matchText.againstComputer(titleOf(adapter.game)));
  const saved = SAVED_MATCHES[adapter.game];
  /** Each new lineup is a new match. There is none while the menu is shown. */
  const [lineup, setLineup] = useState<Lineup | null>(() =>
    saved.value.isSetAside ? null : saved.value.match,
  );
  const key = useMemo(Symbol, [lineup]);
  useLayoutEffect(() => {
    if (!lineup) return;
    saved.update({ page: THIS_PAGE });
    return effect(() => void (saved.value.page === THIS_PAGE || setLineup(null)));
  }, [lineup]);

  function start(chosen: Lineup): void {
    saved.update({ match: null });
    setLineup({ ...chosen, snapshot: undefined });
  }

  function openMenu(): void {
    saved.update({ isSetAside: true });
    setLineup(null);
  }

  return (
    <div class="computer-page">
      {lineup ? (
        <BotMatch
          key={key}
          adapter={adapter}
          lineup={lineup}
          canLeave={!footer}
          onAgain={() => start(lineup)}
          onMenu={openMenu}
        />
      ) : (
        <Screen
          game={adapter.game}
          back={homeOf(adapter.game)}
          settings={(close) => <adapter.Settings onClose={close} />}
        >
          <Menu adapter={adapter} onPlay={start} onContinue={setLineup} />
        </Screen>
      )}
      {footer && <footer data-game={adapter.game}>{footer}</footer>}
    </div>
  );
}

const MAIN_BUTTON = { tone: "primary", icon: Play } as const;

interface MenuProps {
  readonly adapter: GameAdapter;
  readonly onPlay: (chosen: Lineup) => void;
  readonly onContinue: (saved: Lineup) => void;
}

function termsOf({ levels, firstTo, rules, handicap }: Lineup): string {
  return JSON.stringify([levels, firstTo, rules, handicap]);
}

function Menu({ adapter: { game, legend }, onPlay, onContinue }: MenuProps): VNode {
  const choices = CHOICES[game];
  const [isEditing, setEditing] = useState(false);
  const { bots, level, firstTo, rules, handicap } = choices.value;
  const { match } = SAVED_MATCHES[game].value;
  const chosen: Lineup = { levels: Array(bots).fill(level), firstTo, rules, handicap };
  const isChosen = match !== null && termsOf(match) === termsOf(chosen);
  const pace = formatDecimal(1000 / levelOf(level).pieceMs[game], 1);
  return (
    <Panel label={matchText.playComputer}>
      <div class="stack">
        <h1>{matchText.computer}</h1>
        <LevelChoice game={game} />
        <p class="muted">{matchText.levelPace(pace)}</p>
        <Slider label={matchText.opponents} min={1} max={MOST_BOTS} {...choices.field("bots")} />
        <RoundsSlider game={game} />
        <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
          {facts(
            nameOfRules(game, chosenRules(game)) ?? rulesText.named(rulesText.presets.standard),
            showHandicap(handicap),
          )}
        </Button>
        {isEditing && (
          <Dialog title={rulesText.rules} onClose={() => setEditing(false)}>
            <HandicapSlider label={rulesText.ownHandicap} {...choices.field("handicap")} />
            <RulesChoice game={game} />
            <Button tone="primary" onClick={() => setEditing(false)}>
              {rulesText.apply}
            </Button>
          </Dialog>
        )}
      </div>
      <div class="stack">
        <div class="row">
          {match && (
            <Button {...(isChosen && MAIN_BUTTON)} onClick={() => onContinue(match)}>
              {playText.continue}
            </Button>
          )}
          <Button {...(!isChosen && MAIN_BUTTON)} onClick={() => onPlay(chosen)}>
            {match ? matchText.newMatch : commonText.play}
          </Button>
        </div>
        {legend}
      </div>
    </Panel>
  );
}
