import type { ComponentChildren, VNode } from "preact";
import type { OnlineGame } from "#generated/types/protocol";
import { useAnnouncement } from "#lib/browser/announce";
import "./page-notice.css";

interface PageNoticeProps {
  readonly label: string;
  readonly game: OnlineGame;
  readonly news: string;
  /** Shown in place of the buttons while they would lie over a running game. */
  readonly hint?: string;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

/** News for the player that floats over whatever page they are on. */
export function PageNotice({ label, game, news, hint, children }: PageNoticeProps): VNode {
  useAnnouncement(news);
  // A click must leave the focus where it is, in a game or in a half-typed line.
  return (
    <aside
      class="page-notice"
      data-game={game}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
    >
      <p>{news}</p>
      <small>{hint}</small>
      {children}
    </aside>
  );
}
