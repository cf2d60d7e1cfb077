import type { ComponentChildren, VNode } from "preact";
import { useAnnouncement } from "#lib/browser/announce";
import { useTitle } from "#lib/browser/title";
import { isStandalone, ROOT } from "#lib/site/site";
import { Logo } from "./Logo";
import "./card.css";

interface MessagePageProps {
  readonly title: string;
  readonly text: string;
  /** Goes above the title. */
  readonly caption?: string;
  /** The next step, as buttons. */
  readonly children?: ComponentChildren;
}

/** A whole page that says one thing. */
export function MessagePage({ title, text, caption, children }: MessagePageProps): VNode {
  useTitle(title);
  useAnnouncement(title);
  return (
    <main class="message-page">
      {!isStandalone && (
        <a href={ROOT}>
          <Logo />
        </a>
      )}
      <div class="card stack">
        {caption && (
          <p class="caption" dir="auto">
            {caption}
          </p>
        )}
        <h1>{title}</h1>
        <p class="muted">{text}</p>
        {children}
      </div>
    </main>
  );
}
