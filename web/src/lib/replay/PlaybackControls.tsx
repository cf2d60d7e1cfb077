import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { VNode } from "preact";
import { formatTime } from "#lib/text/format";
import { playbackText } from "#lib/text/playback";
import { Button, IconButton } from "#lib/ui/Button";
import "#lib/ui/fields.css";
import "./replay-bar.css";
import type { Playback } from "./playback";

/** The timeline and buttons of a replay bar. */
export function PlaybackControls({ playback }: { playback: Playback }): VNode {
  const { isPlaying, speed } = playback;
  const factor = `${{ 0.25: "¼", 0.5: "½" }[speed.value] ?? speed.value}×`;
  return (
    <>
      <Timeline playback={playback} />
      <div class="playback-controls">
        <IconButton
          icon={StepBack}
          label={playbackText.previousPiece}
          onClick={() => playback.step(-1)}
        />
        <IconButton
          icon={isPlaying.value ? Pause : Play}
          label={isPlaying.value ? playbackText.pause : playbackText.play}
          onClick={() => playback.toggle()}
        />
        <IconButton
          icon={StepForward}
          label={playbackText.nextPiece}
          onClick={() => playback.step(1)}
        />
        <Button
          tone="quiet"
          title={playbackText.speed}
          aria-label={playbackText.speedIs(factor)}
          data-repeats
          onClick={() => playback.nextSpeed()}
        >
          {factor}
        </Button>
      </div>
    </>
  );
}

function Timeline({ playback }: { playback: Playback }): VNode {
  const [position, duration] = [Math.floor(playback.position.value), playback.duration];
  return (
    <label class="slider replay-timeline">
      <input
        type="range"
        aria-label={playbackText.time}
        aria-valuetext={formatTime(position)}
        max={duration}
        value={position}
        style={{ "--filled": `${(position / duration) * 100}%` }}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">
        {formatTime(position)} / {formatTime(duration)}
      </b>
    </label>
  );
}
