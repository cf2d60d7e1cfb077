import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "#generated/types/room";
import { call } from "#lib/api/api";
import { useInviteLink } from "#lib/api/invites";
import { useLoaded } from "#lib/api/useLoaded";
import { mention } from "#lib/names/names";
import { sitePath } from "#lib/site/site";
import { formatTime } from "#lib/text/format";
import { hostText } from "#lib/text/host";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import { QrCode } from "#lib/ui/QrCode";
import { ShareField } from "#lib/ui/ShareField";
import { useNow } from "#lib/ui/useNow";
import "./rescue.css";

const text = hostText.rescue;

async function makeLink(id: string): Promise<{ path: string; expiresAt: number }> {
  const { path, expires_in_ms } = await call("POST /host/players/{id}/rescue", { path: { id } });
  // By the time of day, which unlike the page's own clock runs on while a laptop sleeps.
  return { path: sitePath(path), expiresAt: Date.now() + expires_in_ms };
}

export function RescueDialog({ player, onClose }: { player: Player; onClose: () => void }): VNode {
  const [made, setMade] = useState(0);
  const loaded = useLoaded(String(made), () => makeLink(player.id));
  const link = useInviteLink(loaded.value?.path ?? "");
  useNow(1_000);
  const left = (loaded.value?.expiresAt ?? 0) - Date.now();
  return (
    <Dialog title={text.title(mention(player))} onClose={onClose}>
      <Pending loaded={loaded} />
      {loaded.value && left > 0 && (
        <div class="stack rescue">
          <QrCode text={link} label={text.qrCode} />
          <p>{text.note(mention(player))}</p>
          <ShareField label={text.link} path={loaded.value.path} />
          <p class="muted" role="timer">
            {text.expiresIn(formatTime(left))}
          </p>
        </div>
      )}
      {loaded.value && left <= 0 && (
        <>
          <p>{text.expired}</p>
          <Button onClick={() => setMade(made + 1)}>{text.another}</Button>
        </>
      )}
    </Dialog>
  );
}
