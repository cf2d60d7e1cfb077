import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { findGame, findTournament, tournamentCodeIn } from "#lib/listings/codes";
import { listingOf } from "#lib/listings/listing";
import { entryPath, gamePath } from "#lib/site/paths";
import { lobbyText } from "#lib/text/lobby";
import { Button } from "#lib/ui/Button";
import { TextForm } from "#lib/ui/TextForm";

/** Leads to a room of any game, or into a tournament. */
export function JoinForm(): VNode {
  const { route } = useLocation();

  async function join(pasted: string): Promise<void> {
    const code = tournamentCodeIn(pasted);
    if (code) return route(entryPath((await findTournament(code)).id));
    const { game, id } = listingOf(await findGame(pasted));
    route(gamePath(game, id));
  }

  return (
    <TextForm
      label={lobbyText.roomNumberOrLink}
      input={{ placeholder: lobbyText.roomNumberOrLink, enterkeyhint: "go" }}
      onSubmit={join}
    >
      <Button type="submit">{lobbyText.join}</Button>
    </TextForm>
  );
}
