import { Gamepad2, Pause, Play, Share2, StepBack, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalise, formatMeasure, formatTime } from "../format";
import type { AnySession } from "../play/session";
import { profilePath } from "../ranking/links";
import { Button, IconButton } from "../ui/Button";
import "./replay-bar.css";
import { ShareDialog } from "./ShareDialog";
import type { Viewer } from "./viewer";

interface Props {
  readonly session: AnySession;
  readonly viewer: Viewer;
}

export function ReplayBar({ session, viewer }: Props): VNode {
  const [isSharing, setSharing] = useState(false);
  const { run, isPlaying, speed } = viewer;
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
      <Timeline viewer={viewer} />
      <div class="replay-transport">
        <IconButton icon={StepBack} label="Previous piece" onClick={() => viewer.step(-1)} />
        <IconButton
          icon={isPlaying.value ? Pause : Play}
          label={isPlaying.value ? "Pause replay" : "Play replay"}
          onClick={() => viewer.toggle()}
        />
        <IconButton icon={StepForward} label="Next piece" onClick={() => viewer.step(1)} />
        <Button tone="quiet" title="Speed" onClick={() => viewer.nextSpeed()}>
          <span class="unseen">Speed: </span>
          {{ 0.25: "¼", 0.5: "½" }[speed.value] ?? speed.value}×
        </Button>
      </div>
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

function Timeline({ viewer }: { viewer: Viewer }): VNode {
  const [position, duration] = [Math.floor(viewer.position.value), viewer.duration];
  return (
    <label class="slider replay-timeline">
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={formatTime(position)}
        max={duration}
        value={position}
        style={{ "--filled": `${(position / duration) * 100}%` }}
        onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">
        {formatTime(position)} / {formatTime(duration)}
      </b>
    </label>
  );
}

function TakeOver({ session, viewer }: Props): VNode {
  return (
    <Button icon={Gamepad2} disabled={!viewer.isOpen} onClick={() => session.takeOver()}>
      Take over
    </Button>
  );
}
