import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { HandicapSlider } from "#features/versus/choices";
import { labelOf } from "#lib/names/names";
import { commonText } from "#lib/text/common";
import { rulesText as text } from "#lib/text/matchRules";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Choice } from "#lib/ui/fields";
import { Problem } from "#lib/ui/Problem";
import type { VersusRoom } from "./room";

interface SeatDialogProps {
  readonly room: VersusRoom;
  /** By id, since seats move up when someone leaves. */
  readonly playerId: string;
  readonly onClose: () => void;
}

/** One player's team and, for the host, their handicap. */
export function SeatDialog({ room, playerId, onClose }: SeatDialogProps): VNode | null {
  const [{ players, teams, seq }, { me, host }] = [room.game.value, room.state.value];
  const seat = players.findIndex(({ id }) => id === playerId);
  const player = players[seat];
  const [team, setTeam] = useState<number>();
  const [percent, setPercent] = useState<number>();
  if (!player) return null;

  async function save(): Promise<void> {
    const isSaved =
      (team === undefined || (await room.act({ action: "set_team", seat, team, seq }))) &&
      (percent === undefined || (await room.act({ action: "set_handicap", seat, percent, seq })));
    if (isSaved) onClose();
  }

  return (
    <Dialog title={labelOf(player)} onClose={onClose}>
      {teams > 0 && (
        <Choice
          captioned
          label={text.team}
          options={text.teamNames.slice(0, teams).map((name, number) => [String(number), name])}
          value={String(team ?? player.team)}
          onChange={(number) => setTeam(Number(number))}
        />
      )}
      {me === host && (
        <>
          <HandicapSlider
            label={text.handicap}
            value={percent ?? player.handicap}
            onChange={setPercent}
          />
          <p class="muted">{text.handicapMeans}</p>
        </>
      )}
      <Problem text={room.refusal.value} />
      <Button tone="primary" onClick={save}>
        {commonText.save}
      </Button>
    </Dialog>
  );
}
