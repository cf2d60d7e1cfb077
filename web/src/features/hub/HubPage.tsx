import { ListOrdered, Play, Swords, User } from "lucide-preact";
import type { VNode } from "preact";
import { ONLINE_GAMES } from "#generated/types/constants";
import { useTitle } from "#lib/browser/title";
import { type GameName, pathOf, titleOf } from "#lib/site/games";
import { sitePath } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { hubText } from "#lib/text/hub";
import { LinkButton } from "#lib/ui/Button";
import { Logo } from "#lib/ui/Logo";
import type { LoadDemo } from "./demo";
import "./hub.css";
import { DemoCanvas } from "./DemoCanvas";

export function HubPage({ demos }: { demos: Readonly<Record<GameName, LoadDemo>> }): VNode {
  useTitle(hubText.title);
  return (
    <main class="hub">
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="muted tagline">{hubText.tagline}</p>
      </header>
      <nav aria-label={hubText.games}>
        {ONLINE_GAMES.map((game) => (
          <a key={game} class="game-card" data-game={game} href={pathOf(game)}>
            <DemoCanvas load={demos[game]} />
            <div class="game-card-text">
              <h2>{titleOf(game)}</h2>
              <p class="muted">{hubText.pitches[game]}</p>
              <span class="button primary">
                <Play size={18} aria-hidden="true" /> {commonText.play}
              </span>
            </div>
          </a>
        ))}
      </nav>
      <footer>
        <LinkButton tone="quiet" icon={Swords} href={sitePath("blocks/versus")}>
          {commonText.lobby}
        </LinkButton>
        <LinkButton tone="quiet" icon={ListOrdered} href={sitePath("leaderboards")}>
          {commonText.leaderboards}
        </LinkButton>
        <LinkButton tone="quiet" icon={User} href={sitePath("players/me")}>
          {commonText.yourProfile}
        </LinkButton>
      </footer>
    </main>
  );
}
