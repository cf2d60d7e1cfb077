import type { VNode } from "preact";
import { JoinForm } from "#features/lobby/JoinForm";
import { ROOT } from "#lib/site/site";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";

export function NotFoundPage(): VNode {
  return (
    <MessagePage
      title="Nothing here"
      text="This address is not a game or a room. If you were invited to one, its number will do."
    >
      <JoinForm />
      <LinkButton tone="primary" href={ROOT}>
        See all games
      </LinkButton>
    </MessagePage>
  );
}
