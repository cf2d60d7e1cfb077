import type { ComponentChildren, VNode } from "preact";
import { checkSession, isStranger, me, status } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { hostText } from "#lib/text/host";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Pending } from "#lib/ui/Pending";
import { useConsoleNews } from "./news";

const LINK_COMMAND = "plummet moderate host-link";

/** Shows its children for as long as the player is a host. The server checks every request too. */
export function HostsOnly({ children }: { children: ComponentChildren }): VNode {
  const session = useLoaded("", checkSession);
  if (status.value?.host) return <Following>{children}</Following>;
  if (!me.value && !isStranger.value) {
    return (
      <MessagePage title={hostText.title} text="">
        <Pending loaded={session} />
      </MessagePage>
    );
  }
  return (
    <MessagePage title={hostText.hostsOnly} text={hostText.howToHost}>
      <code>{LINK_COMMAND}</code>
      <LinkButton href={ROOT}>{commonText.seeAllGames}</LinkButton>
    </MessagePage>
  );
}

function Following({ children }: { children: ComponentChildren }): VNode {
  useConsoleNews();
  return <>{children}</>;
}
