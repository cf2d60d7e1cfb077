import { ChartLine, Plus, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ONLINE_GAMES } from "#generated/types/constants";
import type { Lobby, OnlineGame } from "#generated/types/protocol";
import { ban, me } from "#lib/api/identity";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { ChatBox } from "#lib/chat/ChatBox";
import { showRoomNumber } from "#lib/listings/codes";
import { GameList, type Row } from "#lib/listings/GameList";
import { type Listing, listingOf, namesOf, seatOf, showRating } from "#lib/listings/listing";
import { NameButton } from "#lib/names/NameButton";
import { titleOf } from "#lib/site/games";
import { gamePath, lobbyPath, profilePath } from "#lib/site/paths";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { TO_HUB } from "#lib/ui/BackButton";
import { Button, LinkButton } from "#lib/ui/Button";
import { PageLayout } from "#lib/ui/PageLayout";
import { JoinForm } from "./JoinForm";
import "./lobby.css";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import type { LobbyConfig } from "./config";
import { QueueDialog } from "./QueueDialog";
import { QueueTicket, takeInterruptedTicket } from "./queue";
import { useLobby } from "./useLobby";

/** Other people's rooms of one game. */
function roomsOf(lobby: Lobby, game: OnlineGame, status: "waiting" | "playing"): Listing[] {
  return [...lobby[status], ...lobby[`${status}_matches`]]
    .map(listingOf)
    .filter((room) => room.game === game && !seatOf(room, me.value?.id));
}

/** The one lobby of the arcade, turned to one game. */
export function LobbyPage({ config }: { config: LobbyConfig }): VNode {
  const { game } = config;
  const { lobby, ownGames, profile, chat, trouble } = useLobby();
  const hasGameOn = ownGames.some(({ status }) => status === "playing");
  useEffect(() => {
    if (hasGameOn) new SoundPlayer(game).play(SOUNDS.start);
  }, [hasGameOn]);
  if (ban.value) return <SoloWays config={config} why={ban.value} />;
  const tools = (
    <>
      <NameButton />
      {profile && (
        <LinkButton icon={ChartLine} href={profilePath(profile.id)}>
          {`Rating ${showRating(profile[`${game}_rating`])}`}
        </LinkButton>
      )}
    </>
  );
  return (
    <PageLayout
      title={titleOf(game)}
      game={game}
      alert={hasGameOn ? "Your game is on" : undefined}
      back={TO_HUB}
      tools={tools}
    >
      <ConnectionNotice trouble={trouble} />
      <GameTabs chosen={game} lobby={lobby} />
      <div class="lobby">
        <div class="stack">
          {ownGames.length > 0 && <GameList heading="Your games" games={ownGames} row={ownRow} />}
          <WaysIn config={config} queueLength={lobby?.queue_lengths[game] ?? 0} />
          {config.links}
          <GameList
            heading="Waiting rooms"
            games={lobby && roomsOf(lobby, game, "waiting")}
            empty="No room is waiting. Create one, and it appears here for everyone."
            row={(room) => (room.freeSeats > 0 ? { tag: "Join" } : watchRow(room))}
          />
          <GameList
            heading="Games in progress"
            games={lobby && roomsOf(lobby, game, "playing")}
            empty="Nobody else is playing in public just now."
            row={watchRow}
          />
        </div>
        <div class="stack">
          <section class="card lobby-chat" aria-label="Lobby chat">
            <h2 class="caption">Lobby chat</h2>
            <ChatBox chat={chat} hint="Say hello to whoever is here." />
          </section>
          {lobby && <Online lobby={lobby} />}
        </div>
        {config.guide}
      </div>
    </PageLayout>
  );
}

/** What is left of the lobby for a player who is banned. */
function SoloWays({ config, why }: { config: LobbyConfig; why: string }): VNode {
  return (
    <PageLayout title={titleOf(config.game)} game={config.game} narrow back={TO_HUB}>
      <section class="card stack" role="alert">
        <h2>Online play is closed to you</h2>
        <p class="muted">{why}</p>
      </section>
      {config.links}
    </PageLayout>
  );
}

function watchRow({ game, id }: Listing): Row {
  return { tag: "Watch", href: gamePath(game, id, { watch: true }) };
}

function ownRow({ game, room, status, players }: Listing): Row {
  const others = namesOf(players.filter(({ id }) => id !== me.value?.id));
  return {
    title: others.length > 0 ? `v ${others.join(", ")}` : "Waiting for an opponent",
    detail: `${titleOf(game)} · ${showRoomNumber(room)}`,
    tag: status === "playing" ? <span class="button primary">Play now</span> : "Return",
  };
}

/** Each game's tab counts the rooms and players that are waiting for someone. */
function GameTabs({ chosen, lobby }: { chosen: OnlineGame; lobby: Lobby | undefined }): VNode {
  return (
    <nav class="lobby-tabs" aria-label="Games">
      {ONLINE_GAMES.map((game) => {
        const waiting = lobby
          ? roomsOf(lobby, game, "waiting").length + (lobby.queue_lengths[game] ?? 0)
          : 0;
        return (
          <a
            key={game}
            href={lobbyPath(game)}
            data-game={game}
            aria-current={game === chosen && "page"}
          >
            {titleOf(game)}
            {waiting > 0 && game !== chosen && (
              <b>
                {waiting}
                <span class="unseen"> waiting</span>
              </b>
            )}
          </a>
        );
      })}
    </nav>
  );
}

function WaysIn({ config, queueLength }: { config: LobbyConfig; queueLength: number }): VNode {
  const [place, setPlace] = useState(() => takeInterruptedTicket(config.game));
  const [isCreating, setCreating] = useState(false);

  return (
    <section class="card ways-in" aria-label="Play">
      <Button tone="primary" icon={Zap} onClick={() => setPlace(new QueueTicket(config.game))}>
        Quick play
        {queueLength > 0 && !place && <small>{queueLength} waiting</small>}
      </Button>
      <Button icon={Plus} onClick={() => setCreating(true)}>
        Create room
      </Button>
      <JoinForm />
      {place && <QueueDialog config={config} place={place} onClose={() => setPlace(undefined)} />}
      {isCreating && <config.CreateDialog onClose={() => setCreating(false)} />}
    </section>
  );
}

function Online({ lobby: { online, online_count } }: { lobby: Lobby }): VNode {
  return (
    <section class="card stack" aria-label="Online">
      <h2 class="caption">Online: {online_count}</h2>
      <ul class="online">
        {online.map((player) => (
          <li key={player.id}>
            <a class="button quiet" href={profilePath(player.id)}>
              <Name label={labelOf(player)} />
            </a>
          </li>
        ))}
      </ul>
      {online_count > online.length && <p class="muted">and {online_count - online.length} more</p>}
    </section>
  );
}
