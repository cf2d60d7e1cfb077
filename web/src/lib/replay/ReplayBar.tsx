import { Download, Share2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "#lib/browser/download";
import { Button, IconButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { PlaybackControls } from "./PlaybackControls";
import type { Viewer } from "./viewer";

interface ReplayBarProps {
  readonly viewer: Viewer;
  readonly title?: VNode;
  readonly about: string;
  readonly fileName: string;
  /** The ways to share it, besides saving its file. */
  readonly links: ComponentChildren;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** The controls under a replay, of a solo game or a match. */
export function ReplayBar({ viewer, title, about, fileName, ...props }: ReplayBarProps): VNode {
  const [isSharing, setSharing] = useState(false);
  return (
    <section class="replay-bar" aria-label="Replay">
      <h1 class="one-line">
        {title ?? "Replay"} <span class="muted">{about}</span>
      </h1>
      <PlaybackControls viewer={viewer} />
      <div class="replay-actions">
        <IconButton icon={Share2} label="Share or save" onClick={() => setSharing(true)} />
        {props.children}
      </div>
      {isSharing && (
        <Dialog title="Share this replay" onClose={() => setSharing(false)}>
          {props.links}
          <Button icon={Download} onClick={() => saveFile(`${fileName}.plummet`, viewer.replay)}>
            Save as a file
          </Button>
        </Dialog>
      )}
    </section>
  );
}
