import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { isReplaced, isSignedOut } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { isInPlay } from "#lib/browser/attention";
import { asksAtTheDoor } from "#lib/site/arcade";
import { WELCOME_PATH } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { browserPlayer } from "#lib/storage/owner";
import { isolateName } from "#lib/text/format";
import { shellText } from "#lib/text/shell";
import { Button } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";

/** Shows a page only for as long as the browser is the player whom it was opened for. */
export function IdentityGate({ children }: { children: ComponentChildren }): VNode {
  if (isReplaced.value) return <ReplacedPlayerPage />;
  return (
    <>
      {children}
      <SignedOutNotice />
    </>
  );
}

function ReplacedPlayerPage(): VNode {
  const player = browserPlayer();
  return (
    <MessagePage
      title={player ? shellText.anotherPlayer : shellText.signedOutElsewhere}
      text={
        player
          ? shellText.anotherPlayerDetail(isolateName(player.name))
          : shellText.signedOutElsewhereDetail
      }
    >
      {/* Not this address again, which might seat the new player in the last one's room. */}
      <Button tone="primary" onClick={() => location.assign(ROOT)}>
        {shellText.continue}
      </Button>
    </MessagePage>
  );
}

/** Waits for a pause in play. Once closed, it comes back on the next page. */
function SignedOutNotice(): VNode | null {
  const { path } = useLocation();
  const [closedAt, setClosedAt] = useState<string>();
  // The entry page, and the page of a rescue link, each have their own way back in.
  const hasOtherWay = asksAtTheDoor.value || path === WELCOME_PATH;
  if (!isSignedOut.value || isInPlay.value || hasOtherWay || closedAt === path) return null;
  return <LazyDialog onClose={() => setClosedAt(path)} />;
}

function LazyDialog({ onClose }: { onClose: () => void }): VNode | null {
  const { value: code } = useLoaded("", () => import("./SignedOutDialog"));
  return code ? <code.SignedOutDialog onClose={onClose} /> : null;
}
