import type { VNode } from "preact";
import { SignInDialog } from "#features/players/SignInDialog";
import { SAVED_GAMES } from "#features/solo/savedGames";
import { SEED_SUPPLIES } from "#features/solo/seeds";
import { SOLO_GAMES } from "#generated/types/constants";
import { call } from "#lib/api/api";
import { leaveAs } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { dropOwnersRuns } from "#lib/runs/outbox";
import { forgetOwner, owner } from "#lib/storage/owner";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";

const TITLE = "You were signed out";

/** A guest cannot sign in again, so what this browser holds of their play goes to the new one. */
async function becomeNewGuest(): Promise<void> {
  const { id, name } = await call("POST /guests", { body: {} });
  for (const game of SOLO_GAMES) {
    SAVED_GAMES[game].unrankAll();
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
