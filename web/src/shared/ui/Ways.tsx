import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import "./ways.css";

export type Way = readonly [href: string, icon: LucideIcon, name: string, about: string];

/** The ways to play that need nobody else online. */
export function Ways({ ways }: { ways: readonly Way[] }): VNode {
  return (
    <nav class="ways" aria-label="On this device">
      {ways.map(([href, Icon, name, about]) => (
        <a key={href} href={href}>
          <Icon size={26} aria-hidden="true" />
          <b>{name}</b> <small class="muted">{about}</small>
        </a>
      ))}
    </nav>
  );
}
