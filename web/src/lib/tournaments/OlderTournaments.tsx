import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TournamentList, TournamentRecord } from "#generated/types/protocol";
import { useRequest } from "#lib/api/useRequest";
import { termsText } from "#lib/text/tournamentTerms";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { TournamentLinks } from "./TournamentLinks";

interface OlderTournamentsProps {
  /** The `next` of the page before. */
  readonly before: string;
  readonly load: (before: string) => Promise<TournamentList>;
  readonly tag: (tournament: TournamentRecord) => string;
}

/** A button that gives way to the next page of a list, and to another such button. */
export function OlderTournaments({ before, load, tag }: OlderTournamentsProps): VNode {
  const [page, setPage] = useState<TournamentList>();
  const { busy, problem, run } = useRequest();
  if (page) {
    return (
      <>
        <TournamentLinks tournaments={page.tournaments} tag={tag} />
        {page.next && <OlderTournaments before={page.next} load={load} tag={tag} />}
      </>
    );
  }
  return (
    <>
      <Problem text={problem} />
      <Button aria-disabled={busy} onClick={() => run(() => load(before).then(setPage))}>
        {termsText.older}
      </Button>
    </>
  );
}
