import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { TournamentView } from "#generated/types/protocol";
import { checkSession } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { findTournament } from "#lib/listings/codes";
import { TOURNAMENTS_PATH } from "#lib/site/paths";
import { commonText } from "#lib/text/common";
import { tournamentText } from "#lib/text/tournaments";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Waiting } from "#lib/ui/Waiting";

const RETRY_MS = 2_000;

interface TournamentLoaderProps {
  /** A tournament's id or number. */
  readonly code: string;
  readonly children: (first: TournamentView) => VNode;
}

/** Finds a tournament, or says why it cannot. */
export function TournamentLoader({ code, children }: TournamentLoaderProps): VNode {
  const { value, problem, retry } = useLoaded(
    code,
    async () => (await Promise.all([findTournament(code), checkSession()]))[0],
  );
  useEffect(() => {
    const timer = retry && setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [retry]);

  if (value) return children(value);
  if (!problem || retry) {
    return (
      <MessagePage title={tournamentText.opening} text={problem ?? commonText.loading}>
        <Waiting />
      </MessagePage>
    );
  }
  return (
    <MessagePage title={tournamentText.cannotOpen} text={problem}>
      <LinkButton tone="primary" href={TOURNAMENTS_PATH}>
        {tournamentText.seeAll}
      </LinkButton>
    </MessagePage>
  );
}
