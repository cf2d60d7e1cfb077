import type { VNode } from "preact";
import { JoinForm } from "#features/lobby/JoinForm";
import { ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { shellText } from "#lib/text/shell";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";

export function NotFoundPage(): VNode {
  return (
    <MessagePage title={shellText.notFound} text={shellText.notFoundAdvice}>
      <JoinForm />
      <LinkButton tone="primary" href={ROOT}>
        {commonText.seeAllGames}
      </LinkButton>
    </MessagePage>
  );
}
