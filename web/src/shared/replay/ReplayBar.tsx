import { Gamepad2, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalise, formatMeasure } from "../format";
import type { AnySession } from "../play/session";
import { profilePath } from "../ranking/links";
import { Button, IconButton } from "../ui/Button";
import { ShareDialog } from "./ShareDialog";
import { Transport } from "./Transport";
import type { Viewer } from "./viewer";

interface Props {
  readonly session: AnySession;
  readonly viewer: Viewer;
}

export function ReplayBar({ session, viewer }: Props): VNode {
  const [isSharing, setSharing] = useState(false);
  const { run } = viewer;
  const about = [capitalise(session.mode.value), run?.result && formatMeasure(run.result)];
  return (
    <section class="replay-bar" aria-label="Replay">
      <h1 class="one-line">
        {run?.board ? (
          <a href={profilePath(run.player.id)}>
            <bdi>{run.player.name}</bdi>
          </a>
        ) : (
          "Replay"
        )}{" "}
        <span class="muted">{about.filter(Boolean).join(" · ")}</span>
      </h1>
      <Transport viewer={viewer} />
      <div class="replay-actions">
        <IconButton icon={Share2} label="Share or save" onClick={() => setSharing(true)} />
        <TakeOver session={session} viewer={viewer} />
      </div>
      {isSharing && (
        <ShareDialog
          name={`${session.game}-${session.mode.value}`}
          viewer={viewer}
          onClose={() => setSharing(false)}
        />
      )}
    </section>
  );
}

function TakeOver({ session, viewer }: Props): VNode {
  return (
    <Button icon={Gamepad2} disabled={!viewer.isOpen} onClick={() => session.takeOver()}>
      Take over
    </Button>
  );
}
