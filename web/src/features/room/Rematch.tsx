import { Check, Repeat, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button, LinkButton } from "#lib/ui/Button";
import type { RematchOffer } from "./room";

interface FinishedRoom {
  readonly nextPath: string | undefined;
  readonly rematchOffer: RematchOffer;
  act(action: { action: "offer_rematch" | "accept_rematch" | "decline_rematch" }): unknown;
}

/** An offer that is made keeps its button, switched off, so that a second click finds no other. */
export function Rematch({ room }: { room: FinishedRoom }): VNode | null {
  const offer = room.rematchOffer;
  if (room.nextPath) return <LinkButton href={room.nextPath}>Go to the rematch</LinkButton>;
  if (offer === undefined) return null;
  if (offer === "received") {
    return (
      <div class="row">
        <Button tone="primary" icon={Check} onClick={() => room.act({ action: "accept_rematch" })}>
          Accept
        </Button>
        <Button icon={X} onClick={() => room.act({ action: "decline_rematch" })}>
          Decline
        </Button>
      </div>
    );
  }
  return (
    <Button
      tone="primary"
      icon={Repeat}
      aria-disabled={offer === "made"}
      onClick={() => offer === "open" && room.act({ action: "offer_rematch" })}
    >
      Rematch
    </Button>
  );
}
