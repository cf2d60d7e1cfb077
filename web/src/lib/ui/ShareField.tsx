import type { VNode } from "preact";
import { isLoopback, useInviteLink } from "#lib/api/invites";
import { CopyField } from "./CopyField";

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
        <p class="muted">
          This link works only on this computer. To share it, start the arcade with{" "}
          <code>plummet --lan</code>.
        </p>
      )}
    </>
  );
}
