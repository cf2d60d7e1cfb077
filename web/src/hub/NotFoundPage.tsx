import type { VNode } from "preact";
import { ROOT } from "#shared/site";
import { LinkButton } from "#shared/ui/Button";
import { MessagePage } from "#shared/ui/MessagePage";
import { JoinForm } from "../lobby/JoinForm";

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
