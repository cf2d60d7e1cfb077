import type { VNode } from "preact";
import { isLoopback, useInviteLink } from "#lib/api/invites";
import { commonText } from "#lib/text/common";
import { CopyField } from "./CopyField";

const LAN_COMMAND = "plummet --lan";

interface ShareFieldProps {
  readonly label: string;
  readonly path: string;
  /** Words to go before the link. */
  readonly lead?: string;
}

/** A link to one of the arcade's pages for someone else, with a warning if they cannot open it. */
export function ShareField({ label, path, lead = "" }: ShareFieldProps): VNode {
  const link = useInviteLink(path);
  return (
    <>
      <CopyField label={label} text={lead + link} />
      {isLoopback(link) && (
        <p class="muted">{commonText.loopbackLink(<code>{LAN_COMMAND}</code>)}</p>
      )}
    </>
  );
}
