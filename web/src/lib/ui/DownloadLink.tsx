import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { GAMES, type GameName } from "#lib/site/games";
import { sitePath } from "#lib/site/site";
import { LinkButton } from "./Button";

/** Saves a game as one file, which needs no server. */
export function DownloadLink({ game, children }: { game: GameName; children: string }): VNode {
  const { title, place } = GAMES[game];
  const name = `${title.toLowerCase().replaceAll(" ", "-")}.html`;
  return (
    <LinkButton
      tone="quiet"
      icon={Download}
      href={sitePath(`export/${place}.html`)}
      download={name}
    >
      {children}
    </LinkButton>
  );
}
