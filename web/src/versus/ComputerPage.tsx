import { Play } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { VERSUS } from "#generated/types/constants";
import { titleOf } from "#shared/games";
import { homeOf } from "#shared/online/places";
import { Panel } from "#shared/play/Panel";
import { useTitle } from "#shared/title";
import { Button } from "#shared/ui/Button";
import { Slider } from "#shared/ui/fields";
import { Screen } from "#shared/ui/Screen";
import { Bout } from "./Bout";
import { CHOICES, LevelChoice, levelOf, RoundsSlider } from "./choices";
import type { Kit } from "./kit";

interface PageProps {
  readonly kit: Kit;
  readonly footer?: ComponentChildren;
}

/** A match against bots in this browser, which needs no server. */
export function ComputerPage({ kit, footer }: PageProps): VNode {
  useTitle(`${titleOf(kit.game)} against the computer`);
  /** Counts the matches begun since the menu. */
  const [number, setNumber] = useState(0);

  const again = (): void => setNumber(number + 1);
  return (
    <div class="computer-page">
      {number > 0 ? (
        <Bout
          key={number}
          kit={kit}
          canLeave={!footer}
          onAgain={again}
          onMenu={() => setNumber(0)}
        />
      ) : (
        <Screen
          game={kit.game}
          back={homeOf(kit.game)}
          settings={(close) => <kit.Settings onClose={close} />}
        >
          <Menu kit={kit} onPlay={again} />
        </Screen>
      )}
      {footer && <footer data-game={kit.game}>{footer}</footer>}
    </div>
  );
}

function Menu({ kit: { game, legend }, onPlay }: { kit: Kit; onPlay: () => void }): VNode {
  const choices = CHOICES[game];
  const pace = (1000 / levelOf(choices.value.level).pieceMs[game]).toFixed(1);
  return (
    <Panel label="Play the computer">
      <div class="stack">
        <h1>Computer</h1>
        <LevelChoice game={game} />
        <p class="muted">This level plays {pace} pieces a second.</p>
        {VERSUS.mostSeats[game] > 2 && (
          <Slider
            label="Opponents"
            min={1}
            max={VERSUS.mostSeats[game] - 1}
            {...choices.field("bots")}
          />
        )}
        <RoundsSlider game={game} />
      </div>
      <div class="stack">
        <Button tone="primary" icon={Play} onClick={onPlay}>
          Play
        </Button>
        {legend}
      </div>
    </Panel>
  );
}
