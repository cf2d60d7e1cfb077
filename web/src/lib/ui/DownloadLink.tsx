import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { GAMES, type GameName, titleOf } from "#lib/site/games";
import { sitePath } from "#lib/site/site";
import { LANGUAGE } from "#lib/text/grammar";
import { LinkButton } from "./Button";

/** Saves a game as one file, which needs no server. */
export function DownloadLink({ game, children }: { game: GameName; children: string }): VNode {
  const { slug } = GAMES[game];
  const name = `${titleOf(game).toLowerCase().replaceAll(" ", "-")}.html`;
  const query = LANGUAGE === "en" ? "" : `?language=${LANGUAGE}`;
  return (
    <LinkButton
      tone="quiet"
      icon={Download}
      href={sitePath(`export/${slug}.html${query}`)}
      download={name}
    >
      {children}
    </LinkButton>
  );
}
