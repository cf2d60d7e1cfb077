import { ListOrdered, Play, Swords, User } from "lucide-preact";
import type { VNode } from "preact";
import { sitePath } from "#shared/site";
import { useTitle } from "#shared/title";
import { LinkButton } from "#shared/ui/Button";
import { Logo } from "#shared/ui/Logo";
import "./hub.css";
import { type DemoLoader, LiveGame } from "./LiveGame";

interface Card {
  readonly game: string;
  readonly href: string;
  readonly name: string;
  readonly pitch: string;
  readonly demo: DemoLoader;
}

const CARDS: readonly Card[] = [
  {
    game: "blocks",
    href: sitePath("blocks"),
    name: "Block Fall",
    pitch: "Stack, spin and clear, alone or versus.",
    demo: () => import("../blocks/demo"),
  },
  {
    game: "sand",
    href: sitePath("sandtris"),
    name: "Sandtris",
    pitch: "Every block crumbles into sand.",
    demo: () => import("../sand/demo"),
  },
  {
    game: "four",
    href: sitePath("four"),
    name: "Four in a Row",
    pitch: "Play a friend, or a perfect solver.",
    demo: () => import("../four/demo"),
  },
];

export function HubPage(): VNode {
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
        {CARDS.map(({ game, href, name, pitch, demo }) => (
          <a key={game} class="game-card" data-game={game} href={href}>
            <LiveGame load={demo} />
            <div class="game-card-text">
              <h2>{name}</h2>
              <p class="muted">{pitch}</p>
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
