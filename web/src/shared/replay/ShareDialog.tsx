import { Download, Ghost, Link } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../net/useRequest";
import { ShareField } from "../online/ShareField";
import { racePath, replayPath } from "../ranking/links";
import { isStandalone } from "../site";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { saveFile, shareReplay } from "./files";
import type { Viewer } from "./viewer";

interface ShareDialogProps {
  /** What the file is called. */
  readonly name: string;
  readonly viewer: Viewer;
  readonly onClose: () => void;
}

export function ShareDialog({ name, viewer, onClose }: ShareDialogProps): VNode {
  const [run, setRun] = useState(viewer.run);
  const request = useRequest();
  const share = async (): Promise<void> => setRun(await shareReplay(viewer.replay));
  const race = run && racePath(run);
  return (
    <Dialog title="Share this replay" onClose={onClose}>
      {run && <ShareField label="Link to this replay" path={replayPath(run)} />}
      {!run && !isStandalone && (
        <Button icon={Link} disabled={request.busy} onClick={() => request.run(share)}>
          Make a link
        </Button>
      )}
      {request.problem && (
        <p class="error" role="alert">
          {request.problem}
        </p>
      )}
      <Button icon={Download} onClick={() => saveFile(`${name}.plummet`, viewer.replay)}>
        Save as a file
      </Button>
      {race && (
        <Button icon={Ghost} onClick={() => location.assign(race)}>
          Race this run
        </Button>
      )}
    </Dialog>
  );
}
