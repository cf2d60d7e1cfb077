import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gameOfMatch } from "#generated/versus/rules";
import { cameFromArcade } from "#lib/address/history";
import { fetchBytes } from "#lib/api/api";
import { useLoaded } from "#lib/api/useLoaded";
import { useTitle } from "#lib/browser/title";
import { isShortcut } from "#lib/input/keyboard";
import { handedMatch } from "#lib/replay/handover";
import { steerViewer } from "#lib/replay/keys";
import { ReplayBar } from "#lib/replay/ReplayBar";
import { titleOf } from "#lib/site/games";
import { homeOf, matchReplayPath } from "#lib/site/paths";
import { isStandalone, ROOT } from "#lib/site/site";
import { sentence } from "#lib/text/format";
import { problemText } from "#lib/text/problems";
import { Button, LinkButton } from "#lib/ui/Button";
import { isDialogOpen } from "#lib/ui/Dialog";
import { MessagePage } from "#lib/ui/MessagePage";
import { ShareField } from "#lib/ui/ShareField";
import { Waiting } from "#lib/ui/Waiting";
import type { GameAdapter } from "./adapter";
import { MatchScreen } from "./MatchScreen";
import { ReplayedMatch } from "./replayed";

async function open(
  adapters: readonly GameAdapter[],
  id: string | undefined,
): Promise<ReplayedMatch> {
  const replay = id
    ? await fetchBytes("GET /versus/matches/{id}/replay", {
        path: { id },
        wording: { not_found: problemText.noMatchReplay },
      })
    : handedMatch();
  if (!replay) throw new Error("To watch a saved match, choose Replay in its game's menu");
  const game = gameOfMatch(replay);
  const adapter = adapters.find((adapter) => adapter.game === game);
  if (!adapter) throw new Error(`This is a match of ${titleOf(game)}`);
  return new ReplayedMatch(adapter, replay);
}

/** Shows the match that the server has under `id`, or else the one that was handed over. */
export function MatchReplayPage({
  adapters,
  id,
}: {
  adapters: readonly GameAdapter[];
  id?: string;
}): VNode {
  const { value: match, problem, retry } = useLoaded(id ?? "", () => open(adapters, id));
  if (match) return <Replay key={id} match={match} id={id} />;
  return (
    <MessagePage
      title={problem ? "This replay did not open" : "Opening the replay"}
      text={sentence(problem ?? "One moment")}
    >
      {!problem && <Waiting />}
      {retry && <Button onClick={retry}>Try again</Button>}
      {problem && (
        <LinkButton href={isStandalone ? "#" : ROOT}>
          {isStandalone ? "Menu" : "See all games"}
        </LinkButton>
      )}
    </MessagePage>
  );
}

function Replay({ match, id }: { match: ReplayedMatch; id?: string }): VNode {
  const { viewer, names, adapter } = match;

  useTitle(`${titleOf(adapter.game)} replay`);
  const close = (): void =>
    cameFromArcade() ? history.back() : location.assign(homeOf(adapter.game).to);
  // Before the paint, or a key pressed as the replay appears is lost.
  useLayoutEffect(() => {
    const life = new AbortController();
    const steer = (event: KeyboardEvent): void => {
      if (isShortcut(event) || isDialogOpen()) return;
      if (event.key === "Escape" && !event.repeat) close();
      else steerViewer(viewer, event);
    };
    addEventListener("keydown", steer, life);
    return () => {
      life.abort();
      match.dispose();
    };
  }, [match]);
  const bar = (
    <ReplayBar
      viewer={viewer}
      about={titleOf(adapter.game)}
      fileName={`${adapter.game}-match`}
      links={id && <ShareField label="Link to this replay" path={matchReplayPath(id)} />}
    />
  );
  return (
    <MatchScreen
      matchView={match}
      contestants={names.map((name) => ({ name }))}
      firstTo={match.firstTo}
      back={{ label: "Close the replay", to: close }}
      footer={bar}
    />
  );
}
