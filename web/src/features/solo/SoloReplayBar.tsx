import { Gamepad2, Ghost, Link } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "#lib/api/useRequest";
import { labelOf } from "#lib/names/names";
import { ReplayBar } from "#lib/replay/ReplayBar";
import type { Viewer } from "#lib/replay/viewer";
import { profilePath, racePath, replayPath } from "#lib/site/paths";
import { isStandalone } from "#lib/site/site";
import { capitalise, formatMeasure } from "#lib/text/format";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { ShareField } from "#lib/ui/ShareField";
import { shareReplay } from "./replayFiles";
import type { AnySession } from "./session";

interface Props {
  readonly session: AnySession;
  readonly viewer: Viewer;
}

export function SoloReplayBar({ session, viewer }: Props): VNode {
  const [{ run }, mode] = [viewer, session.mode.value];
  const player = run?.board ? (
    <a href={profilePath(run.player.id)}>
      <bdi translate={false}>{labelOf(run.player)}</bdi>
    </a>
  ) : undefined;
  return (
    <ReplayBar
      viewer={viewer}
      title={player}
      about={capitalise(mode) + (run?.result ? ` · ${formatMeasure(run.result)}` : "")}
      fileName={`${session.game}-${mode}`}
      links={<Links viewer={viewer} />}
    >
      <TakeOver session={session} viewer={viewer} />
    </ReplayBar>
  );
}

/** Apart from the bar, since it is drawn again as the replay moves. */
function TakeOver({ session, viewer }: Props): VNode {
  return (
    <Button icon={Gamepad2} disabled={!viewer.isOpen} onClick={() => session.takeOver()}>
      Take over
    </Button>
  );
}

/** A replay that the server does not have yet is sent only when a link is asked for. */
function Links({ viewer }: { viewer: Viewer }): VNode {
  const [run, setRun] = useState(viewer.run);
  const request = useRequest();
  const share = async (): Promise<void> => setRun(await shareReplay(viewer.replay));
  const race = run && racePath(run);
  return (
    <>
      {run && <ShareField label="Link to this replay" path={replayPath(run)} />}
      {!run && !isStandalone && (
        <Button icon={Link} disabled={request.busy} onClick={() => request.run(share)}>
          Make a link
        </Button>
      )}
      <Problem text={request.problem} />
      {race && (
        <Button icon={Ghost} onClick={() => location.assign(race)}>
          Race this run
        </Button>
      )}
    </>
  );
}
