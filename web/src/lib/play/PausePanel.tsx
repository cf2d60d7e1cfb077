import { Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useAnnouncement } from "#lib/browser/announce";
import { playText } from "#lib/text/play";
import { Button } from "#lib/ui/Button";
import { Problem } from "#lib/ui/Problem";
import { SettingsButton } from "#lib/ui/Screen";
import { Panel } from "./Panel";

interface PausePanelProps {
  readonly note?: string;
  /** Why the game cannot go on, if it cannot. */
  readonly problem?: string;
  readonly onResume: () => void;
  readonly onRestart: () => void;
  /** Further buttons. */
  readonly links: ComponentChildren;
  readonly children: ComponentChildren;
}

export function PausePanel({ note, problem, onResume, ...props }: PausePanelProps): VNode {
  useAnnouncement(note);
  return (
    <Panel label={playText.paused} onClick={problem ? undefined : onResume}>
      <div class="stack">
        <h2>{problem ? playText.stopped : playText.paused}</h2>
        {note && <p class="muted">{note}</p>}
        <Problem text={problem} />
        {!problem && (
          <Button tone="primary" icon={Play} onClick={onResume}>
            {playText.resume}
          </Button>
        )}
        <div class="row">
          <Button icon={RotateCcw} onClick={props.onRestart}>
            {playText.restart}
          </Button>
          {props.links}
          <SettingsButton />
        </div>
      </div>
      <div class="stack">{props.children}</div>
    </Panel>
  );
}
