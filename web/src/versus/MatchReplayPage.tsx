import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gameOfMatch } from "#generated/versus/rules";
import { sentence } from "#shared/format";
import { titleOf } from "#shared/games";
import { cameFromArcade } from "#shared/history";
import { isShortcut } from "#shared/input/keyboard";
import { fetchBytes } from "#shared/net/api";
import { useLoaded } from "#shared/net/useLoaded";
import { homeOf, matchReplayPath } from "#shared/online/places";
import { ShareField } from "#shared/online/ShareField";
import { Waiting } from "#shared/online/Waiting";
import { handedMatch } from "#shared/replay/handover";
import { steerViewer } from "#shared/replay/keys";
import { ReplayBar } from "#shared/replay/ReplayBar";
import { isStandalone, ROOT } from "#shared/site";
import { useTitle } from "#shared/title";
import { Button, LinkButton } from "#shared/ui/Button";
import { isDialogOpen } from "#shared/ui/Dialog";
import { MessagePage } from "#shared/ui/MessagePage";
import type { Kit } from "./kit";
import { MatchScreen } from "./MatchScreen";
import { ReplayedMatch } from "./replayed";

async function open(kits: readonly Kit[], id: string | undefined): Promise<ReplayedMatch> {
  const replay = id
    ? await fetchBytes(`versus/matches/${encodeURIComponent(id)}/replay`)
    : handedMatch();
  if (!replay) throw new Error("To watch a saved match, choose Replay in its game's menu");
  const game = gameOfMatch(replay);
  const kit = kits.find((kit) => kit.game === game);
  if (!kit) throw new Error(`This is a match of ${titleOf(game)}`);
  return new ReplayedMatch(kit, replay);
}

/** Shows the match that the server has under `id`, or else the one that was handed over. */
export function MatchReplayPage({ kits, id }: { kits: readonly Kit[]; id?: string }): VNode {
  const { value: match, problem, retry } = useLoaded(id ?? "", () => open(kits, id));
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
  const { viewer, names, kit } = match;

  useTitle(`${titleOf(kit.game)} replay`);
  const close = (): void =>
    cameFromArcade() ? history.back() : location.assign(homeOf(kit.game).to);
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
      about={titleOf(kit.game)}
      fileName={`${kit.game}-match`}
      links={id && <ShareField label="Link to this replay" path={matchReplayPath(id)} />}
    />
  );
  return (
    <MatchScreen
      gallery={match}
      contestants={names.map((name) => ({ name }))}
      firstTo={match.firstTo}
      back={{ label: "Close the replay", to: close }}
      footer={bar}
    />
  );
}
