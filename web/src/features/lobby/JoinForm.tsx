import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { findGame } from "#lib/listings/codes";
import { listingOf } from "#lib/listings/listing";
import { gamePath } from "#lib/site/paths";
import { lobbyText } from "#lib/text/lobby";
import { Button } from "#lib/ui/Button";
import { TextForm } from "#lib/ui/TextForm";

/** Leads to a room of any game. */
export function JoinForm(): VNode {
  const { route } = useLocation();

  async function join(pasted: string): Promise<void> {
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
