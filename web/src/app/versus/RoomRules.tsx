import { SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CHOICES } from "#features/versus/choices";
import { VERSUS } from "#generated/types/constants";
import { RuleList } from "#lib/matchRules/RuleList";
import { RulesField, RulesLink } from "#lib/matchRules/RulesField";
import { nameOfRules, queryOf } from "#lib/matchRules/rules";
import { rulesText as text } from "#lib/text/matchRules";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Choice } from "#lib/ui/fields";
import { Problem } from "#lib/ui/Problem";
import type { VersusRoom } from "./room";

/** What a waiting room will play by, which its host can change. */
export function RoomRules({ room }: { room: VersusRoom }): VNode {
  const [isEditing, setEditing] = useState(false);
  const [{ game, rules, teams, seats }, { me, host }] = [room.game.value, room.state.value];
  const name = nameOfRules(game, rules);
  const isHost = me !== undefined && me === host;
  const counts = [0, 2, 3, 4].filter((count) => count <= Math.min(VERSUS.mostTeams, seats - 1));
  return (
    <section class="card stack" aria-label={text.rules}>
      <h2 class="caption" aria-live="polite">
        {name ?? text.named(text.presets.standard)}
      </h2>
      <RuleList game={game} rules={rules} />
      {isHost && (
        <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
          {text.change}
        </Button>
      )}
      {isHost && seats > 2 && (
        <Choice
          captioned
          label={text.teams}
          options={counts.map((count) => [
            String(count),
            count ? text.teamCount(count) : text.noTeams,
          ])}
          value={String(teams)}
          onChange={(count) => room.act({ action: "set_teams", teams: Number(count) })}
        />
      )}
      {!isHost && name && (
        <details>
          <summary>{text.link}</summary>
          <RulesLink game={game} rules={rules} />
        </details>
      )}
      {isEditing && <RulesDialog room={room} onClose={() => setEditing(false)} />}
    </section>
  );
}

function RulesDialog({ room, onClose }: { room: VersusRoom; onClose: () => void }): VNode {
  const { game } = room.game.value;
  const [rules, setRules] = useState(room.game.value.rules);

  async function apply(): Promise<void> {
    CHOICES[game].update({ rules: queryOf(game, rules) });
    if (await room.act({ action: "set_rules", rules })) onClose();
  }

  return (
    <Dialog title={text.change} onClose={onClose}>
      <RulesField game={game} value={rules} onChange={setRules} />
      <Problem text={room.refusal.value} />
      <Button tone="primary" onClick={apply}>
        {text.apply}
      </Button>
    </Dialog>
  );
}
