import type { VNode } from "preact";
import { SignInDialog } from "#features/players/SignInDialog";
import { SAVED_GAMES } from "#features/solo/savedGames";
import { SEED_CACHES } from "#features/solo/seeds";
import { SOLO_GAMES } from "#generated/types/constants";
import { call } from "#lib/api/api";
import { leaveAs } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { dropOwnersRuns } from "#lib/runs/outbox";
import { arcade } from "#lib/site/arcade";
import { forgetOwner, owner } from "#lib/storage/owner";
import { playersText } from "#lib/text/players";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";

/** A guest cannot sign in again, so what this browser holds of their play goes to the new one. */
async function becomeNewGuest(): Promise<void> {
  const { id, name } = await call("POST /guests", { body: {} });
  for (const game of SOLO_GAMES) {
    SAVED_GAMES[game].unrankAll();
    SEED_CACHES[game].clear();
  }
  dropOwnersRuns();
  forgetOwner({ id, name });
  leaveAs({ id, name });
}

export function SignedOutDialog({ onClose }: { onClose: () => void }): VNode {
  const { problem, run } = useRequest();
  const name = <bdi translate={false}>{owner.value?.name}</bdi>;
  if (owner.value?.login) {
    const asGuest = <Button onClick={() => leaveAs(undefined)}>{playersText.playAsGuest}</Button>;
    return (
      <SignInDialog title={playersText.signedOut} onClose={onClose} alternative={asGuest}>
        {playersText.passwordChanged(name)}
      </SignInDialog>
    );
  }
  return (
    <Dialog title={playersText.signedOut} onClose={onClose}>
      <p class="muted">{playersText.guestForgotten(name)}</p>
      {arcade.value?.has_host && <p class="muted">{playersText.askForRescue}</p>}
      <Problem text={problem} />
      <Button tone="primary" onClick={() => run(becomeNewGuest)}>
        {playersText.becomeNewGuest}
      </Button>
    </Dialog>
  );
}
