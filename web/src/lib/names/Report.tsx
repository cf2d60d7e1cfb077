import { computed } from "@preact/signals";
import { Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChatLine } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { useAnnouncement } from "#lib/browser/announce";
import { arcade } from "#lib/site/arcade";
import { commonText } from "#lib/text/common";
import { namesText } from "#lib/text/names";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";
import { labelOf } from "./names";

/** A report needs a player to make it, and a host to read it. */
export const canReport = computed(() => me.value !== undefined && arcade.value?.has_host === true);

interface ReportProps {
  readonly player: Player;
  /** One of theirs, which can be reported in place of their name. */
  readonly line?: ChatLine;
}

export function ReportButton(props: ReportProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Flag} aria-label={namesText.report} onClick={() => setOpen(true)}>
        <bdi>{namesText.report}</bdi>
      </Button>
      {isOpen && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReportDialog({ player, line, onClose }: ReportProps & { onClose: () => void }): VNode {
  const { problem, run } = useRequest();
  const [isSent, setSent] = useState(false);
  const send = (line_id?: number): Promise<void> =>
    run(() =>
      call("POST /reports", { body: { player_id: player.id, line_id } }).then(() => setSent(true)),
    );
  useAnnouncement(isSent && namesText.reported);
  return (
    <Dialog title={namesText.tellHost} onClose={onClose}>
      <p class="quoted">
        <b>
          <bdi translate={false}>{labelOf(player)}</bdi>
        </b>{" "}
        <bdi>{line?.text}</bdi>
      </p>
      <p class="muted">{isSent ? namesText.reported : namesText.reportNote}</p>
      <Problem text={problem} />
      <div class="row">
        {isSent ? (
          <Button onClick={onClose}>{commonText.done}</Button>
        ) : (
          <>
            {line && <Button onClick={() => send(line.id)}>{namesText.reportLine}</Button>}
            <Button onClick={() => send()}>{namesText.reportName}</Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
