import { Gamepad2, Ghost, Link } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "#lib/api/useRequest";
import { labelOf } from "#lib/names/names";
import type { Playback } from "#lib/replay/playback";
import { ReplayBar } from "#lib/replay/ReplayBar";
import { ReviewButton } from "#lib/replay/ReviewButton";
import { modeName } from "#lib/site/games";
import { profilePath, racePath, replayPath } from "#lib/site/paths";
import { isStandalone } from "#lib/site/site";
import { facts, formatMeasure } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { soloText } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { ShareField } from "#lib/ui/ShareField";
import { shareReplay } from "./replayFiles";
import type { AnySession } from "./session";

interface Props {
  readonly session: AnySession;
  readonly playback: Playback;
}

export function SoloReplayBar({ session, playback }: Props): VNode {
  const [{ run }, mode] = [playback, session.mode.value];
  const player = run?.board ? (
    <a href={profilePath(run.player.id)}>
      <bdi translate={false}>{labelOf(run.player)}</bdi>
    </a>
  ) : undefined;
  return (
    <ReplayBar
      playback={playback}
      title={player}
      about={facts(modeName(mode), run?.result && formatMeasure(run.result))}
      fileName={`${session.game}-${mode}`}
      review={
        <ReviewButton
          game={session.game}
          {...(run ? { query: { replay: run.id } } : { replay: () => playback.replay })}
        />
      }
      links={<Links playback={playback} />}
    >
      <TakeOver session={session} playback={playback} />
    </ReplayBar>
  );
}

/** A component of its own, since it is rendered again at every frame of the replay. */
function TakeOver({ session, playback }: Props): VNode {
  return (
    <Button icon={Gamepad2} disabled={!playback.canTakeOver} onClick={() => session.takeOver()}>
      {soloText.takeOver}
    </Button>
  );
}

/** A replay that the server does not have yet is sent only when a link is asked for. */
function Links({ playback }: { playback: Playback }): VNode {
  const [run, setRun] = useState(playback.run);
  const request = useRequest();
  const share = async (): Promise<void> => setRun(await shareReplay(playback.replay));
  const race = run && racePath(run);
  return (
    <>
      {run && <ShareField label={playText.replayLink} path={replayPath(run)} />}
      {!run && !isStandalone && (
        <Button icon={Link} disabled={request.busy} onClick={() => request.run(share)}>
          {soloText.makeLink}
        </Button>
      )}
      <Problem text={request.problem} />
      {race && (
        <Button icon={Ghost} onClick={() => location.assign(race)}>
          {soloText.raceRun}
        </Button>
      )}
    </>
  );
}
