import { Download, Share2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "#lib/browser/download";
import { playbackText } from "#lib/text/playback";
import { Button, IconButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { PlaybackControls } from "./PlaybackControls";
import type { Playback } from "./playback";

interface ReplayBarProps {
  readonly playback: Playback;
  readonly title?: VNode;
  readonly about: string;
  readonly fileName: string;
  /** The ways to share it, besides saving its file. */
  readonly links: ComponentChildren;
  /** A `ReviewButton`. */
  readonly review: ComponentChildren;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** The controls under a replay, of a solo game or a match. */
export function ReplayBar({ playback, title, about, fileName, ...props }: ReplayBarProps): VNode {
  const [isSharing, setSharing] = useState(false);
  return (
    <section class="replay-bar" aria-label={playbackText.replay}>
      <h1 class="one-line">
        {title ?? playbackText.replay} <span class="muted">{about}</span>
      </h1>
      <div class="replay-review">{props.review}</div>
      <PlaybackControls playback={playback} />
      <div class="replay-actions">
        <IconButton
          icon={Share2}
          label={playbackText.shareOrSave}
          onClick={() => setSharing(true)}
        />
        {props.children}
      </div>
      {isSharing && (
        <Dialog title={playbackText.share} onClose={() => setSharing(false)}>
          {props.links}
          <Button icon={Download} onClick={() => saveFile(`${fileName}.plummet`, playback.replay)}>
            {playbackText.saveFile}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
