import type { ComponentChildren, VNode } from "preact";
import type { GameName } from "../games";
import { useTitle } from "../title";
import { useAnnouncement } from "../voice";
import { BackButton, type WayBack } from "./BackButton";
import "./card.css";
import "./hall.css";

interface HallProps {
  readonly title: string;
  /** Takes the title's place in the tab, and is spoken. */
  readonly alert?: string;
  /** Whose colour it wears. */
  readonly game?: GameName;
  readonly narrow?: boolean;
  readonly back?: WayBack;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of the pages around the games, which unlike a game's own may scroll. */
export function Hall({ title, alert, game, narrow, back, tools, children }: HallProps): VNode {
  useTitle(alert ?? title);
  useAnnouncement(title);
  useAnnouncement(alert);
  return (
    <main class="hall" data-game={game} data-narrow={narrow}>
      <header>
        {back && <BackButton {...back} />}
        <h1 class="one-line">
          <bdi>{title}</bdi>
        </h1>
        {tools && <div class="hall-tools">{tools}</div>}
      </header>
      {children}
    </main>
  );
}
