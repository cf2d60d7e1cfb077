import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { commonText } from "#lib/text/common";
import "./play-links.css";

export type PlayLink = readonly [href: string, icon: LucideIcon, name: string, about: string];

/** The ways to play that need nobody else online. */
export function PlayLinks({ links }: { links: readonly PlayLink[] }): VNode {
  return (
    <nav class="play-links" aria-label={commonText.onThisDevice}>
      {links.map(([href, Icon, name, about]) => (
        <a key={href} href={href}>
          <Icon size={26} aria-hidden="true" />
          <b>{name}</b> <small class="muted">{about}</small>
        </a>
      ))}
    </nav>
  );
}
