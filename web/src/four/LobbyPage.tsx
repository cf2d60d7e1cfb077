import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { FourGame } from "#generated/types/protocol";
import { call, messageOf } from "#shared/net/api";
import { identify } from "#shared/net/identity";
import { Button, LinkButton } from "#shared/ui/Button";
import { MessagePage } from "#shared/ui/MessagePage";

export function LobbyPage(): VNode {
  const { route } = useLocation();
  const [problem, setProblem] = useState<string>();

  async function create(): Promise<void> {
    try {
      await identify();
      route(`/four/${(await call<FourGame>("POST", "four/games", {})).id}`);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <MessagePage title="Four in a Row" text={problem ?? "Open a room, and send a friend its link."}>
      <Button tone="primary" onClick={create}>
        Create room
      </Button>
      <LinkButton href="/four/local">Two players on this device</LinkButton>
      <LinkButton tone="quiet" href="/">
        All games
      </LinkButton>
    </MessagePage>
  );
}
