import { ChartLine, Plus, Trophy, Zap } from "lucide-preact";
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
import { gamePath, lobbyPath, profilePath, TOURNAMENTS_PATH } from "#lib/site/paths";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { commonText } from "#lib/text/common";
import { facts } from "#lib/text/format";
import { listingText } from "#lib/text/listings";
import { lobbyText } from "#lib/text/lobby";
import { TO_HUB } from "#lib/ui/BackButton";
import { Button, LinkButton } from "#lib/ui/Button";
import { PageLayout } from "#lib/ui/PageLayout";
import { JoinForm } from "./JoinForm";
import { OnlinePlayers } from "./OnlinePlayers";
import "./lobby.css";
import type { LobbyConfig } from "./config";
import { QueueDialog } from "./QueueDialog";
import { QueueTicket, takeInterruptedTicket, takeLinkedTicket } from "./queue";
import { useLobby } from "./useLobby";

/** Each costs a phone as much as watching that game. */
const LIVE_BOARDS = 3;

/** Other people's rooms of one game. */
function roomsOf(lobby: Lobby, game: OnlineGame, status: "waiting" | "playing"): Listing[] {
  return [...lobby[status], ...lobby[`${status}_matches`]]
    .map(listingOf)
    .filter((room) => room.game === game && !seatOf(room, me.value?.id));
}

/** The one lobby of the arcade, showing the rooms of one game. */
export function LobbyPage({ config }: { config: LobbyConfig }): VNode {
  const { game } = config;
  const { lobby, ownGames, profile, chat, problem } = useLobby();
  const hasGameOn = ownGames.some(({ status }) => status === "playing");
  useEffect(() => {
    if (hasGameOn) new SoundPlayer(game).play(SOUNDS.start);
  }, [hasGameOn]);
  if (ban.value) return <BannedLobby config={config} reason={ban.value} />;
  // Both are there before the profile arrives, since on a phone they take a row above the page.
  const tools = (
    <>
      <NameButton />
      <LinkButton icon={ChartLine} href={profilePath(me.value?.id ?? "me")}>
        {lobbyText.rating(profile && showRating(profile[`${game}_rating`]))}
      </LinkButton>
    </>
  );
  return (
    <PageLayout
      title={titleOf(game)}
      game={game}
      alert={hasGameOn ? lobbyText.gameIsOn : undefined}
      back={TO_HUB}
      tools={tools}
    >
      <ConnectionNotice problem={problem} />
      <GameTabs chosen={game} lobby={lobby} />
      <div class="lobby">
        <div class="stack">
          {ownGames.length > 0 && (
            <GameList heading={lobbyText.yourGames} games={ownGames} row={ownRow} />
          )}
          <PlayButtons config={config} queueLength={lobby?.queue_lengths[game] ?? 0} />
          {config.links}
          <GameList
            heading={lobbyText.waitingRooms}
            games={lobby && roomsOf(lobby, game, "waiting")}
            empty={lobbyText.noWaitingRooms}
            row={(room) => (room.freeSeats > 0 ? { tag: lobbyText.join } : watchRow(room))}
          />
          <GameList
            heading={lobbyText.gamesInProgress}
            games={lobby && roomsOf(lobby, game, "playing")}
            empty={lobbyText.noGamesInProgress}
            previews={LIVE_BOARDS}
            row={watchRow}
          />
        </div>
        <div class="stack">
          <section class="card lobby-chat" aria-label={lobbyText.chat}>
            <h2 class="caption">{lobbyText.chat}</h2>
            <ChatBox chat={chat} hint={lobbyText.chatHint} />
          </section>
          {lobby && <OnlinePlayers lobby={lobby} game={game} />}
        </div>
        {config.guide}
      </div>
    </PageLayout>
  );
}

/** What is left of the lobby for a player who is banned. */
function BannedLobby({ config, reason }: { config: LobbyConfig; reason: string }): VNode {
  return (
    <PageLayout title={titleOf(config.game)} game={config.game} narrow back={TO_HUB}>
      <section class="card stack" role="alert">
        <h2>{commonText.onlineClosed}</h2>
        <p class="muted">{reason}</p>
      </section>
      {config.links}
    </PageLayout>
  );
}

function watchRow({ game, id }: Listing): Row {
  return { tag: lobbyText.watch, href: gamePath(game, id, "watch") };
}

function ownRow({ game, room, status, players }: Listing): Row {
  const others = namesOf(players.filter(({ id }) => id !== me.value?.id));
  return {
    title: others.length > 0 ? listingText.against(others) : lobbyText.waitingForOpponent,
    detail: facts(titleOf(game), showRoomNumber(room)),
    tag:
      status === "playing" ? (
        <span class="button primary">{lobbyText.playNow}</span>
      ) : (
        lobbyText.return
      ),
  };
}

/** Each game's tab counts the rooms and players that are waiting for someone. */
function GameTabs({ chosen, lobby }: { chosen: OnlineGame; lobby: Lobby | undefined }): VNode {
  return (
    <nav class="lobby-tabs" aria-label={lobbyText.games}>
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
                <span aria-hidden="true">{waiting}</span>
                <span class="unseen">{lobbyText.waitingCount(waiting)}</span>
              </b>
            )}
          </a>
        );
      })}
    </nav>
  );
}

function PlayButtons({ config, queueLength }: { config: LobbyConfig; queueLength: number }): VNode {
  const [ticket, setTicket] = useState(
    () => takeLinkedTicket(config.game) ?? takeInterruptedTicket(config.game),
  );
  const [isCreating, setCreating] = useState(() => config.takeLinkedRoom?.() ?? false);

  return (
    <section class="card lobby-play" aria-label={commonText.play}>
      <Button tone="primary" icon={Zap} onClick={() => setTicket(new QueueTicket(config.game))}>
        {lobbyText.quickPlay}
        {queueLength > 0 && !ticket && <small>{lobbyText.waitingCount(queueLength)}</small>}
      </Button>
      <Button icon={Plus} onClick={() => setCreating(true)}>
        {lobbyText.createRoom}
      </Button>
      <JoinForm />
      <LinkButton icon={Trophy} href={TOURNAMENTS_PATH}>
        {commonText.tournaments}
      </LinkButton>
      {ticket && (
        <QueueDialog config={config} ticket={ticket} onClose={() => setTicket(undefined)} />
      )}
      {isCreating && <config.CreateDialog onClose={() => setCreating(false)} />}
    </section>
  );
}
