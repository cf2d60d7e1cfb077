import {
  Languages,
  ListOrdered,
  Lock,
  Megaphone,
  Play,
  Presentation,
  Swords,
  Trophy,
  User,
} from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { ONLINE_GAMES } from "#generated/types/constants";
import { status } from "#lib/api/identity";
import { useTitle } from "#lib/browser/title";
import { arcade, isClosed } from "#lib/site/arcade";
import { type GameName, pathOf, titleOf } from "#lib/site/games";
import { CONSOLE_PATH, lobbyPath, TOURNAMENTS_PATH } from "#lib/site/paths";
import { sitePath } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { hubText } from "#lib/text/hub";
import { IconButton, LinkButton } from "#lib/ui/Button";
import { Logo } from "#lib/ui/Logo";
import type { LoadDemo } from "./demo";
import "./hub.css";
import "./today-bar.css";
import { useState } from "preact/hooks";
import { useLoaded } from "#lib/api/useLoaded";
import { LanguageChoice } from "#lib/language/LanguageChoice";
import { Dialog } from "#lib/ui/Dialog";
import { DemoCanvas } from "./DemoCanvas";

interface HubPageProps {
  readonly demos: Readonly<Record<GameName, LoadDemo>>;
  /** Shares the line under the logo, so that its coming moves nothing. */
  readonly banner: ComponentChildren;
}

export function HubPage({ demos, banner }: HubPageProps): VNode {
  useTitle(hubText.title);
  const { title, notice } = arcade.value ?? {};
  const today = useLoaded("", () => import("./TodayBar")).value;
  const [isChoosingLanguage, setChoosingLanguage] = useState(false);
  const openGame = ONLINE_GAMES.find((game) => !isClosed(game));
  return (
    <main class="hub" data-has-notice={Boolean(notice)}>
      <header>
        <h1>
          <Logo />
        </h1>
        <div class="hub-line">
          {title ? (
            <p class="hub-title" dir="auto">
              {title}
            </p>
          ) : (
            <p class="muted tagline">{hubText.tagline}</p>
          )}
          {banner}
        </div>
        {notice && (
          <p class="hub-notice" role="status">
            <Megaphone size={18} aria-hidden="true" />
            <bdi>{notice}</bdi>
          </p>
        )}
      </header>
      <nav aria-label={hubText.games}>
        {ONLINE_GAMES.map((game) => (
          <a
            key={game}
            class="game-card"
            data-game={game}
            href={isClosed(game) ? undefined : pathOf(game)}
          >
            <DemoCanvas game={game} load={demos[game]} />
            <div class="game-card-text">
              <h2>{titleOf(game)}</h2>
              <p class="muted">{hubText.pitches[game]}</p>
              {isClosed(game) ? (
                <span class="button">
                  <Lock size={18} aria-hidden="true" /> {hubText.closed}
                </span>
              ) : (
                <span class="button primary">
                  <Play size={18} aria-hidden="true" /> {commonText.play}
                </span>
              )}
            </div>
          </a>
        ))}
      </nav>
      <section class="today-bar" aria-label={hubText.today}>
        {today && <today.TodayBar openGame={openGame} />}
      </section>
      <footer>
        {openGame && (
          <LinkButton tone="quiet" icon={Swords} href={lobbyPath(openGame)}>
            {commonText.lobby}
          </LinkButton>
        )}
        <LinkButton tone="quiet" icon={Trophy} href={TOURNAMENTS_PATH}>
          {commonText.tournaments}
        </LinkButton>
        <LinkButton tone="quiet" icon={ListOrdered} href={sitePath("leaderboards")}>
          {commonText.leaderboards}
        </LinkButton>
        <LinkButton tone="quiet" icon={User} href={sitePath("players/me")}>
          {commonText.yourProfile}
        </LinkButton>
        {status.value?.host && (
          <LinkButton tone="quiet" icon={Presentation} href={CONSOLE_PATH}>
            {commonText.console}
          </LinkButton>
        )}
      </footer>
      <span class="hub-language">
        <IconButton
          icon={Languages}
          label={commonText.language}
          onClick={() => setChoosingLanguage(true)}
        />
      </span>
      {isChoosingLanguage && (
        <Dialog title={commonText.language} onClose={() => setChoosingLanguage(false)}>
          <LanguageChoice />
        </Dialog>
      )}
    </main>
  );
}
