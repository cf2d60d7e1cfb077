import { ChartLine, Plus, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { GameSummary, Lobby } from "#generated/types/protocol";
import { me } from "#shared/net/identity";
import { ChatBox } from "#shared/online/ChatBox";
import { NameButton } from "#shared/online/NameButton";
import { findGame, gamePath, watchPath } from "#shared/online/rooms";
import { profilePath } from "#shared/ranking/links";
import { Button, LinkButton } from "#shared/ui/Button";
import { Hall } from "#shared/ui/Hall";
import { TextForm } from "#shared/ui/TextForm";
import { sideOf } from "../sides";
import { SOUNDS, speaker } from "../sounds";
import { Ways } from "../study/Ways";
import { showRating } from "../wording";
import { CreateDialog } from "./CreateDialog";
import { GameList, type Row } from "./GameList";
import { Guide } from "./Guide";
import "./lobby.css";
import { QueueDialog } from "./QueueDialog";
import { useLobby } from "./useLobby";

export function LobbyPage(): VNode {
  const { lobby, ownGames, profile, chat, trouble } = useLobby();
  const others = (games: Lobby["waiting"] | undefined): Lobby["waiting"] | undefined =>
    games?.filter((game) => !sideOf(game, me.value?.id));
  const hasGameOn = ownGames.some((game) => game.status === "playing");
  useEffect(() => {
    if (hasGameOn) speaker.play(SOUNDS.start);
  }, [hasGameOn]);
  const tools = (
    <>
      <NameButton />
      {profile && (
        <LinkButton icon={ChartLine} href={profilePath(profile.id)}>
          {`Rating ${showRating(profile.four_rating)}`}
        </LinkButton>
      )}
    </>
  );
  return (
    <Hall
      title="Four in a Row"
      game="four"
      alert={hasGameOn ? "Your game is on" : undefined}
      back={{ label: "All games", href: "/" }}
      tools={tools}
    >
      {trouble && (
        <p class="card error" role="status">
          {trouble}
        </p>
      )}
      <div class="lobby">
        <div class="stack">
          {ownGames.length > 0 && <GameList heading="Your games" games={ownGames} row={ownRow} />}
          <WaysIn queueLength={lobby?.queue_length ?? 0} />
          <Ways />
          <GameList
            heading="Waiting rooms"
            games={others(lobby?.waiting)}
            empty="No room is waiting. Create one, and it appears here for everyone."
            row={() => ({ tag: "Join" })}
          />
          <GameList
            heading="Games in progress"
            games={others(lobby?.playing)}
            empty="Nobody else is playing in public just now."
            row={(game) => ({ tag: "Watch", href: watchPath(game.id) })}
          />
        </div>
        <div class="stack">
          <section class="card lobby-chat" aria-label="Lobby chat">
            <h2 class="caption">Lobby chat</h2>
            <ChatBox chat={chat} hint="Say hello to whoever is here." />
          </section>
          {lobby && <Online lobby={lobby} />}
        </div>
        <Guide />
      </div>
    </Hall>
  );
}

function ownRow({ status }: GameSummary): Row {
  return { tag: status === "playing" ? <span class="button primary">Play now</span> : "Return" };
}

function WaysIn({ queueLength }: { queueLength: number }): VNode {
  const { route } = useLocation();
  const [dialog, setDialog] = useState<"queue" | "create">();
  const close = (): void => setDialog(undefined);
  return (
    <section class="card ways-in" aria-label="Play">
      <Button tone="primary" icon={Zap} onClick={() => setDialog("queue")}>
        Quick play
        {queueLength > 0 && !dialog && <small>{queueLength} waiting</small>}
      </Button>
      <Button icon={Plus} onClick={() => setDialog("create")}>
        Create room
      </Button>
      <TextForm
        label="Room number or link"
        input={{ placeholder: "Room number or link", enterkeyhint: "go" }}
        onSubmit={async (pasted) => route(gamePath((await findGame(pasted)).id))}
      >
        <Button type="submit">Join</Button>
      </TextForm>
      {dialog === "queue" && <QueueDialog onClose={close} />}
      {dialog === "create" && <CreateDialog onClose={close} />}
    </section>
  );
}

function Online({ lobby: { online, online_count } }: { lobby: Lobby }): VNode {
  return (
    <section class="card stack" aria-label="Online">
      <h2 class="caption">Online: {online_count}</h2>
      <ul class="online">
        {online.map(({ id, name }) => (
          <li key={id}>
            <a class="button quiet" href={profilePath(id)}>
              <bdi class="one-line">{name}</bdi>
            </a>
          </li>
        ))}
      </ul>
      {online_count > online.length && <p class="muted">and {online_count - online.length} more</p>}
    </section>
  );
}
