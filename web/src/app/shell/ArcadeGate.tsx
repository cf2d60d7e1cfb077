import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { OnlineGame } from "#generated/types/protocol";
import { ban, isStranger } from "#lib/api/identity";
import { useLoaded } from "#lib/api/useLoaded";
import { arcade, asksAtTheDoor, isClosed } from "#lib/site/arcade";
import { titleOf } from "#lib/site/games";
import { WELCOME_PATH } from "#lib/site/paths";
import { ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { shellText } from "#lib/text/shell";
import { LinkButton } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import type { Page } from "../routing";
import { currentGame } from "./currentGame";
import { LoadError } from "./mount";

/** Shows the door in place of any page, to someone who has yet to come through it. */
export function ArcadeGate({ children }: { children: ComponentChildren }): VNode {
  const { path } = useLocation();
  return (
    <>
      {(path !== WELCOME_PATH && barrier()) || children}
      <LazyListener />
    </>
  );
}

function barrier(): VNode | undefined {
  if (ban.value && (arcade.value?.door ?? "open") !== "open") {
    return <MessagePage title={shellText.banned} text={ban.value} />;
  }
  return isStranger.value && asksAtTheDoor.value ? <LazyEntryPage /> : undefined;
}

function LazyEntryPage(): VNode | null {
  const { value: code, problem } = useLoaded("", () => import("../entry/EntryPage"));
  if (problem) return <LoadError error={problem} />;
  return code ? <code.EntryPage /> : null;
}

function LazyListener(): VNode | null {
  const { value: code } = useLoaded("", () => import("./ArcadeListener"));
  return code ? <code.ArcadeListener /> : null;
}

/** A page that is shown only while its game is open. Rooms are not, so that their games can finish. */
export function ofGame<Props extends object>(game: OnlineGame, Page: Page<Props>): Page<Props> {
  return (props) => {
    useEffect(() => {
      currentGame.value = game;
      return () => {
        currentGame.value = null;
      };
    }, []);
    if (!isClosed(game)) return <Page {...props} />;
    return (
      <MessagePage title={shellText.gameClosed(titleOf(game))} text={shellText.gameClosedDetail}>
        <LinkButton tone="primary" href={ROOT}>
          {commonText.seeAllGames}
        </LinkButton>
      </MessagePage>
    );
  };
}
