import { ChartLine } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLoaded } from "#lib/api/useLoaded";
import { computer } from "#lib/bot/remote";
import { matchText } from "#lib/text/match";
import { Button, IconButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import { type FinishedMatch, MatchStatistics } from "./MatchStatistics";

const text = matchText.statistics;

/** Opens what each player did in each round, which a worker reads from the replay. */
export function StatisticsButton({
  isSmall,
  ...match
}: FinishedMatch & { isSmall?: boolean }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {isSmall ? (
        <IconButton icon={ChartLine} label={text.title} onClick={() => setOpen(true)} />
      ) : (
        <Button icon={ChartLine} onClick={() => setOpen(true)}>
          {text.title}
        </Button>
      )}
      {isOpen && (
        <Dialog title={text.title} onClose={() => setOpen(false)}>
          <Contents match={match} />
        </Dialog>
      )}
    </>
  );
}

function Contents({ match }: { match: FinishedMatch }): VNode {
  useEffect(() => computer.hold(), []);
  const loaded = useLoaded("", async () => computer.call("matchFigures", await match.replay()));
  return loaded.value ? (
    <MatchStatistics match={match} figures={loaded.value} />
  ) : (
    <Pending loaded={loaded} />
  );
}
