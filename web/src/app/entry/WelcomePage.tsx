import type { VNode } from "preact";
import type { LinkPurpose } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { leaveAs, me } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { useRequest } from "#lib/api/useRequest";
import { deliver } from "#lib/runs/outbox";
import { CONSOLE_PATH, profilePath } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { entryText } from "#lib/text/entry";
import { isolateName } from "#lib/text/format";
import { Button, LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Problem } from "#lib/ui/Problem";
import { useFragment } from "./useFragment";

const wording = { not_found: entryText.noSuchLink };

/** Where a one-use link leads. It takes a tap to spend one, so a preview that runs the page cannot. */
export function WelcomePage(): VNode {
  const secret = useFragment();
  const {
    value: purpose,
    problem,
    retry,
  } = useLoaded(secret, () => call("POST /links/check", { body: { secret }, wording }));
  if (purpose) return <Offer key={secret} secret={secret} purpose={purpose} />;
  if (!problem) return <MessagePage title={entryText.checking} text={entryText.oneMoment} />;
  return (
    <MessagePage title={entryText.linkFailed} text={problem}>
      {retry && (
        <Button tone="primary" onClick={retry}>
          {commonText.tryAgain}
        </Button>
      )}
      <LinkButton href={ROOT}>{commonText.seeAllGames}</LinkButton>
    </MessagePage>
  );
}

function Offer({ secret, purpose }: { secret: string; purpose: LinkPurpose }): VNode {
  const { busy, problem, run } = useRequest();
  async function spend(): Promise<void> {
    // Runs that are still waiting can be ranked only for the player who made them.
    await deliver();
    const { id, name } = await call("POST /links/use", { body: { secret }, wording });
    leaveAs(
      { id, name },
      purpose.kind === "host" ? CONSOLE_PATH : `${profilePath("me")}?set=password`,
    );
    // The button stays busy until the next page is here, so that a second tap is not refused.
    await new Promise(() => {});
  }
  const button = (label: string): VNode => (
    <>
      <Problem text={problem} />
      <Button tone="primary" aria-disabled={busy} onClick={() => run(spend)}>
        {label}
      </Button>
    </>
  );
  if (purpose.kind === "host") {
    return (
      <MessagePage title={entryText.hostTitle} text={entryText.hostDetail}>
        {button(entryText.becomeHost)}
      </MessagePage>
    );
  }
  const name = isolateName(purpose.player.name);
  return (
    <MessagePage title={entryText.rescueTitle} text={entryText.rescueDetail(name)}>
      {me.value && me.value.id !== purpose.player.id && (
        <p class="error">{entryText.replaces(isolateName(me.value.name))}</p>
      )}
      {button(entryText.signInAs(name))}
    </MessagePage>
  );
}
