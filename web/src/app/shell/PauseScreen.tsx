import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { call } from "#lib/api/api";
import { status } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { arcade } from "#lib/site/arcade";
import { socket } from "#lib/socket/socket";
import { shellText } from "#lib/text/shell";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";
import { useNow } from "#lib/ui/useNow";
import "./pause-screen.css";

/** Hides every page while the host wants eyes up. A host can put it aside, to show something. */
export function PauseScreen(): VNode | null {
  const [isPutAside, setPutAside] = useState(false);
  const { problem, run } = useRequest();
  const resume = (): Promise<void> =>
    run(() => call("PATCH /host/settings", { body: { paused: false } }));
  const resumesInMs = arcade.value?.resumes_in_ms ?? undefined;
  if (resumesInMs !== undefined) return <Countdown key="countdown" millis={resumesInMs} />;
  if (isPutAside) return null;
  const isHost = status.value?.host;
  return (
    <Dialog
      title={shellText.eyesUp}
      look="pause-screen"
      onClose={isHost ? () => setPutAside(true) : undefined}
    >
      <Pause aria-hidden="true" />
      <p>{shellText.pausedByHost}</p>
      <Problem text={problem ?? socket.connectionProblem.value} />
      {isHost && (
        <Button tone="primary" icon={Play} onClick={resume}>
          {shellText.resumeEveryone}
        </Button>
      )}
    </Dialog>
  );
}

/** The page shows through it, so that players can find their place. */
function Countdown({ millis }: { millis: number }): VNode {
  const endsAt = useMemo(() => performance.now() + millis, [millis]);
  const seconds = Math.max(1, Math.ceil((endsAt - useNow(100)) / 1000));
  return (
    <Dialog title={shellText.getReady} look="pause-screen ending">
      <b role="timer">{seconds}</b>
    </Dialog>
  );
}
