import { Swords } from "lucide-preact";
import type { VNode } from "preact";
import type { OnlineGame } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { me } from "#lib/api/identity";
import { labelOf } from "#lib/names/names";
import { challengeText } from "#lib/text/challenges";
import { Button, IconButton } from "#lib/ui/Button";
import { challenging } from "./challenging";

interface ChallengeButtonProps {
  readonly player: Player;
  /** The game that the dialog offers first. */
  readonly game?: OnlineGame;
  /** Without it, the button is only an icon, for a row of a list. */
  readonly tone?: "primary";
}

export function ChallengeButton({ player, game, tone }: ChallengeButtonProps): VNode | null {
  if (player.id === me.value?.id) return null;
  const open = (): void => {
    challenging.value = { player, game };
  };
  return tone ? (
    <Button tone={tone} icon={Swords} onClick={open}>
      {challengeText.challenge}
    </Button>
  ) : (
    <IconButton
      icon={Swords}
      label={challengeText.challengePlayer(labelOf(player))}
      onClick={open}
    />
  );
}
