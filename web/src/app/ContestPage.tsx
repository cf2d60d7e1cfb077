import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { TournamentLoader } from "#features/tournaments/TournamentLoader";
import type { OnlineGame, TournamentView } from "#generated/types/protocol";
import { useRedirect } from "#lib/address/useRedirect";
import { useLoaded } from "#lib/api/useLoaded";
import { tournamentPath } from "#lib/site/paths";
import { LoadError } from "./shell/mount";

type Screen = (props: { first: TournamentView }) => VNode;

async function loadScreen(game: OnlineGame): Promise<Screen> {
  if (game === "sand") {
    const [{ SandContest }] = await Promise.all([
      import("#games/sand/SandContest"),
      import("#games/sand/rules").then(({ loadRules }) => loadRules()),
    ]);
    return SandContest;
  }
  const [{ BlocksContest }] = await Promise.all([
    import("#games/blocks/BlocksContest"),
    import("#games/blocks/rules").then(({ loadRules }) => loadRules()),
  ]);
  return BlocksContest;
}

/** Where an entrant plays a contest, in whichever game it is of. */
export function ContestPage({ id }: { id: string }): VNode {
  return (
    <TournamentLoader code={id}>
      {(first) => <GameScreen key={first.id} first={first} />}
    </TournamentLoader>
  );
}

function GameScreen({ first }: { first: TournamentView }): VNode | null {
  const redirect = useRedirect();
  const canPlay = first.viewer.next?.step === "try";
  const { value: Contest, problem } = useLoaded(first.game, () => loadScreen(first.game));
  useEffect(() => {
    if (!canPlay) redirect(tournamentPath(first.id), true);
  }, []);
  if (problem) return <LoadError error={problem} />;
  return Contest && canPlay ? <Contest first={first} /> : null;
}
