import type { ComponentChildren, VNode } from "preact";
import { useAnnouncement } from "#lib/browser/announce";
import { useTitle } from "#lib/browser/title";
import type { GameName } from "#lib/site/games";
import { BackButton, type BackTarget } from "./BackButton";
import "./card.css";
import "./page-layout.css";

interface PageLayoutProps {
  readonly title: string;
  /** Takes the title's place in the tab, and is spoken. */
  readonly alert?: string;
  /** The game whose accent colour the page takes. */
  readonly game?: GameName;
  readonly narrow?: boolean;
  readonly back?: BackTarget;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the pages around the games, which unlike a game's own may scroll. */
export function PageLayout({
  title,
  alert,
  game,
  narrow,
  back,
  tools,
  children,
}: PageLayoutProps): VNode {
  useTitle(alert ?? title);
  useAnnouncement(title);
  useAnnouncement(alert);
  return (
    <main class="page-layout" data-game={game} data-narrow={narrow}>
      <header>
        {back && <BackButton {...back} />}
        <h1 class="one-line">
          <bdi>{title}</bdi>
        </h1>
        {tools && <div class="page-layout-tools">{tools}</div>}
      </header>
      {children}
    </main>
  );
}
