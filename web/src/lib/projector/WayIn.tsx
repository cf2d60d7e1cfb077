import type { VNode } from "preact";
import { isLoopback, useInviteLink } from "#lib/api/invites";
import { projectorText } from "#lib/text/projector";
import { QrCode } from "#lib/ui/QrCode";

const LAN_COMMAND = "plummet --lan";

interface WayInProps {
  readonly path: string;
  /** The door's code, and the key that the QR code carries in its place. */
  readonly door?: { readonly code: string; readonly key: string };
}

/** A link as people type it. */
export function shortAddress(link: string): string {
  return link.replace(/^http:\/\/|\/$/g, "");
}

/** An address to type, and its QR code. */
export function WayIn({ path, door }: WayInProps): VNode {
  const link = useInviteLink(path);
  const address = shortAddress(link);
  const linkWithKey = door ? `${link}#door=${door.key}` : link;
  return (
    <>
      <p>
        <span class="caption">{projectorText.goTo}</span>
        <strong class="address" translate={false} style={{ "--length": String(address.length) }}>
          {address}
        </strong>
      </p>
      {isLoopback(link) && (
        <p class="error">{projectorText.localOnly(<code>{LAN_COMMAND}</code>)}</p>
      )}
      <QrCode text={linkWithKey} label={projectorText.qrCode} />
      {door && <LargeCode label={projectorText.doorCode} code={door.code} />}
    </>
  );
}

export function LargeCode({ label, code }: { label: string; code: string }): VNode {
  return (
    <p>
      <span class="caption">{label}</span>
      <strong class="door-code" translate={false} style={{ "--length": String(code.length) }}>
        {code}
      </strong>
    </p>
  );
}
