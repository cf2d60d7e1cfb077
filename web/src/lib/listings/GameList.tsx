import type { ComponentChildren, VNode } from "preact";
import { gamePath } from "#lib/site/paths";
import { commonText } from "#lib/text/common";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { BoardPreview } from "./BoardPreview";
import { showRoomNumber } from "./codes";
import { type Listing, namesOf } from "./listing";
import "#lib/ui/link-list.css";

export interface Row {
  readonly title?: string;
  readonly detail?: string;
  readonly href?: string;
  /** What the row does or says, at its end. */
  readonly tag: ComponentChildren;
  /** A button beside the row. */
  readonly action?: ComponentChildren;
}

interface GameListProps {
  readonly heading: string;
  /** Missing while it loads. */
  readonly games: readonly Listing[] | undefined;
  readonly empty?: string;
  readonly row: (game: Listing) => Row;
  /** How many of the first rows show their live boards. */
  readonly previews?: number;
  readonly children?: ComponentChildren;
}

/** A card of games, each row a link. */
export function GameList({
  heading,
  games,
  empty,
  row,
  previews = 0,
  children,
}: GameListProps): VNode {
  return (
    <section class="card stack" aria-label={heading}>
      <h2 class="caption">{heading}</h2>
      {!games?.length && <p class="muted">{games ? empty : commonText.loading}</p>}
      <ul class="link-list">
        {games?.map((game, place) => {
          const { title, detail, href, tag, action } = row(game);
          return (
            <li key={game.id}>
              <a href={href ?? gamePath(game.game, game.id)}>
                {place < previews && <BoardPreview game={game.game} id={game.id} />}
                <bdi class="one-line" translate={false}>
                  {title ?? listingText.between(namesOf(game.players))}
                </bdi>
                <small class="muted one-line">
                  {facts(detail ?? listingText.room(showRoomNumber(game.room)), game.terms)}
                </small>
                <b>{tag}</b>
              </a>
              {action}
            </li>
          );
        })}
      </ul>
      {children}
    </section>
  );
}
