import { ListOrdered, Play, Swords, User } from "lucide-preact";
import type { VNode } from "preact";
import { ONLINE_GAMES } from "#generated/types/constants";
import { useTitle } from "#lib/browser/title";
import { GAMES, type GameName, pathOf, titleOf } from "#lib/site/games";
import { sitePath } from "#lib/site/site";
import { LinkButton } from "#lib/ui/Button";
import { Logo } from "#lib/ui/Logo";
import type { LoadDemo } from "./demo";
import "./hub.css";
import { LiveGame } from "./LiveGame";

export function HubPage({ demos }: { demos: Readonly<Record<GameName, LoadDemo>> }): VNode {
  useTitle("Arcade");
  return (
    <main class="hub">
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="muted tagline">An arcade of things that fall</p>
      </header>
      <nav aria-label="Games">
        {ONLINE_GAMES.map((game) => (
          <a key={game} class="game-card" data-game={game} href={pathOf(game)}>
            <LiveGame load={demos[game]} />
            <div class="game-card-text">
              <h2>{titleOf(game)}</h2>
              <p class="muted">{GAMES[game].pitch}</p>
              <span class="button primary">
                <Play size={18} aria-hidden="true" /> Play
              </span>
            </div>
          </a>
        ))}
      </nav>
      <footer>
        <LinkButton tone="quiet" icon={Swords} href={sitePath("blocks/versus")}>
          Lobby
        </LinkButton>
        <LinkButton tone="quiet" icon={ListOrdered} href={sitePath("leaderboards")}>
          Leaderboards
        </LinkButton>
        <LinkButton tone="quiet" icon={User} href={sitePath("players/me")}>
          Your profile
        </LinkButton>
      </footer>
    </main>
  );
}
