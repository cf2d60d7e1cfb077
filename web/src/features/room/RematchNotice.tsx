import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { RematchInvitation } from "#generated/types/protocol";
import { mention } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { gamePath } from "#lib/site/paths";
import { messageOf } from "#lib/text/format";
import { rematchNoticeText as text } from "#lib/text/rematchNotice";
import { Button, LinkButton } from "#lib/ui/Button";
import { PageNotice } from "#lib/ui/PageNotice";
import { showToast } from "#lib/ui/Toast";
import { isPlayingOnline, recentMatch } from "./recentMatch";
import { postAction } from "./requests";

/** Brings a rematch of the player's last match to any page but its own room, which shows it. */
export function RematchNotice({ rematch }: { rematch: RematchInvitation }): VNode | null {
  const { path } = useLocation();
  if (isPlayingOnline.value) return null;
  const { game, id, next_game } = rematch;
  const isInRoom = [id, next_game].some((match) => match && path === gamePath(game, match));
  return isInRoom || next_game === recentMatch.value.dismissed ? null : <Notice {...rematch} />;
}

function Notice(rematch: RematchInvitation): VNode {
  const { game, offered_by, next_game } = rematch;
  const { route } = useLocation();
  const news = next_game
    ? text.isOpen(titleOf(game))
    : text.offer(mention(offered_by), titleOf(game));

  async function answer(action: "accept_rematch" | "decline_rematch"): Promise<void> {
    try {
      const { next_game } = await postAction(rematch, { action });
      if (next_game && action === "accept_rematch") route(gamePath(game, next_game));
    } catch (error) {
      showToast(messageOf(error));
    }
  }

  return (
    <PageNotice label={text.label} game={game} news={news} hint={text.pauseToAnswer}>
      {next_game ? (
        <>
          <LinkButton tone="primary" href={gamePath(game, next_game)}>
            {text.join}
          </LinkButton>
          <Button onClick={() => recentMatch.update({ dismissed: next_game })}>
            {text.dismiss}
          </Button>
        </>
      ) : (
        <>
          <Button tone="primary" onClick={() => answer("accept_rematch")}>
            {text.accept}
          </Button>
          <Button onClick={() => answer("decline_rematch")}>{text.decline}</Button>
        </>
      )}
    </PageNotice>
  );
}
