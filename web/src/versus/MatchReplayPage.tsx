import { Download, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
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
import { saveFile } from "#shared/replay/files";
import { handedMatch } from "#shared/replay/handover";
import { steerViewer } from "#shared/replay/keys";
import { Transport } from "#shared/replay/Transport";
import { isStandalone, ROOT } from "#shared/site";
import { useTitle } from "#shared/title";
import { Button, IconButton, LinkButton } from "#shared/ui/Button";
import { Dialog, isDialogOpen } from "#shared/ui/Dialog";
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
  const [isSharing, setSharing] = useState(false);
  useTitle(`${titleOf(kit.game)} replay`);
  const close = (): void =>
    cameFromArcade() ? history.back() : location.assign(homeOf(kit.game).to);
  useEffect(() => {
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
    <section class="replay-bar" aria-label="Replay">
      <h1 class="one-line">
        Replay <span class="muted">{titleOf(kit.game)}</span>
      </h1>
      <Transport viewer={viewer} />
      <div class="replay-actions">
        <IconButton icon={Share2} label="Share or save" onClick={() => setSharing(true)} />
      </div>
    </section>
  );
  return (
    <MatchScreen
      gallery={match}
      contestants={names.map((name) => ({ name }))}
      firstTo={match.firstTo}
      back={{ label: "Close the replay", to: close }}
      footer={bar}
    >
      {isSharing && (
        <Dialog title="Share this replay" onClose={() => setSharing(false)}>
          {id && <ShareField label="Link to this replay" path={matchReplayPath(id)} />}
          <Button
            icon={Download}
            onClick={() => saveFile(`${kit.game}-match.plummet`, viewer.replay)}
          >
            Save as a file
          </Button>
        </Dialog>
      )}
    </MatchScreen>
  );
}
