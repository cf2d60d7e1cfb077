import type { VNode } from "preact";
import { SOLO_GAMES } from "#generated/types/constants";
import type { Guest } from "#generated/types/protocol";
import { call } from "#shared/net/api";
import { leaveAs } from "#shared/net/identity";
import { useRequest } from "#shared/net/useRequest";
import { SHELVES } from "#shared/play/shelf";
import { dropOwnersRuns } from "#shared/ranking/outbox";
import { SEED_SUPPLIES } from "#shared/ranking/seeds";
import { forgetOwner, owner } from "#shared/settings/owner";
import { Button } from "#shared/ui/Button";
import { Dialog } from "#shared/ui/Dialog";
import { Problem } from "#shared/ui/Problem";
import { SignInDialog } from "./SignInDialog";

const TITLE = "You were signed out";

/** A guest cannot sign in again, so what this browser holds of their play goes to the new one. */
async function becomeNewGuest(): Promise<void> {
  const { id, name } = await call<Guest>("POST", "guests", {});
  for (const game of SOLO_GAMES) {
    SHELVES[game].unrankAll();
    SEED_SUPPLIES[game].clear();
  }
  dropOwnersRuns();
  forgetOwner({ id, name });
  leaveAs({ id, name });
}

export function SignedOutDialog({ onClose }: { onClose: () => void }): VNode {
  const { problem, run } = useRequest();
  const name = <bdi translate={false}>{owner.value?.name}</bdi>;
  if (owner.value?.login) {
    const asGuest = <Button onClick={() => leaveAs(undefined)}>Play as a guest</Button>;
    return (
      <SignInDialog title={TITLE} onClose={onClose} alternative={asGuest}>
        The password of {name} may have been changed on another device. Runs and unfinished games
        are kept here until you sign in.
      </SignInDialog>
    );
  }
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <p class="muted">
        The arcade no longer knows this browser as the guest {name}. Cookies may have been cleared.
        Your bests and unfinished games on this device stay with you, unranked.
      </p>
      <Problem text={problem} />
      <Button tone="primary" onClick={() => run(becomeNewGuest)}>
        Carry on as a new guest
      </Button>
    </Dialog>
  );
}
