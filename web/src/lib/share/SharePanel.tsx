import { Download, Send } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "#lib/api/identity";
import { useInviteLink } from "#lib/api/invites";
import { useLoaded } from "#lib/api/useLoaded";
import { saveFile } from "#lib/browser/download";
import { GAMES } from "#lib/site/games";
import { shareText as text } from "#lib/text/share";
import { Button } from "#lib/ui/Button";
import { Pending } from "#lib/ui/Pending";
import { ShareField } from "#lib/ui/ShareField";
import { type Card, drawCard } from "./card";
import "./share-panel.css";

export interface ShareProps {
  readonly card: Card;
  /** Gives the path of a page to share with the picture. */
  readonly link?: () => Promise<string | undefined>;
  /** Whether that page deals the same pieces, to be played against this result. */
  readonly isChallenge?: boolean;
}

/** The picture and the link. Plain HTTP has no share sheet, and there they are saved and copied. */
export function SharePanel({ card, link, isChallenge }: ShareProps): VNode {
  const [canvas] = useState(() =>
    drawCard(card, me.value?.name, link && isChallenge ? text.beatThis : undefined),
  );
  const [address] = useState(() => canvas.toDataURL());
  const file = useLoaded("", async () => {
    const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    return blob && new File([blob], `${GAMES[card.game].slug}.png`, { type: blob.type });
  }).value;
  const path = useLoaded("", async () => (await link?.()) ?? null);
  return (
    <>
      <img class="shared-picture" src={address} alt={text.picture} />
      <div class="row">
        <Button icon={Download} disabled={!file} onClick={() => file && saveFile(file.name, file)}>
          {text.savePicture}
        </Button>
        {file && navigator.canShare?.({ files: [file] }) && (
          <SendButton file={file} path={path.value} />
        )}
      </div>
      {link &&
        (path.problem ? (
          <Pending loaded={path} />
        ) : (
          path.value === undefined && <p class="muted">{text.makingLink}</p>
        ))}
      {path.value && (
        <ShareField label={isChallenge ? text.beatLink : text.link} path={path.value} />
      )}
      {path.value && isChallenge && <p class="muted">{text.beatMeans}</p>}
    </>
  );
}

function SendButton({ file, path }: { file: File; path: string | null | undefined }): VNode {
  const link = useInviteLink(path ?? "");
  // Closing the sheet rejects, and is no fault.
  const send = () =>
    navigator.share({ files: [file], ...(path && { text: link }) }).catch(() => {});
  return (
    <Button tone="primary" icon={Send} onClick={send}>
      {text.send}
    </Button>
  );
}
