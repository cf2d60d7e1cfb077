import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { findGame } from "#lib/listings/codes";
import { listingOf } from "#lib/listings/listing";
import { gamePath } from "#lib/site/paths";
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
      label="Room number or link"
      input={{ placeholder: "Room number or link", enterkeyhint: "go" }}
      onSubmit={join}
    >
      <Button type="submit">Join</Button>
    </TextForm>
  );
}
