import { Bot, Crown, LogOut, Play, Plus, Settings, User, WifiOff, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Invitation } from "#features/room/Invitation";
import { BLINK_MS } from "#features/room/room";
import { CHOICES, LevelChoice } from "#features/versus/choices";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { ChatBox } from "#lib/chat/ChatBox";
import { Name } from "#lib/names/Name";
import { NameButton } from "#lib/names/NameButton";
import { labelOf, mention } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { lobbyPath } from "#lib/site/paths";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { socket } from "#lib/socket/socket";
import { Button, IconButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { PageLayout } from "#lib/ui/PageLayout";
import { Problem } from "#lib/ui/Problem";
import { useChange } from "#lib/ui/useChange";
import { useNow } from "#lib/ui/useNow";
import { useSettings } from "#lib/ui/useSettings";
import type { VersusRoom } from "./room";
import "./waiting-room.css";

export function WaitingRoom({ room }: { room: VersusRoom }): VNode {
  const [openSettings, settings] = useSettings((close) => (
    <room.adapter.Settings onClose={close} />
  ));
  const { game, players } = room.game.value;
  const people = players.filter(({ level }) => level === null).length;
  useChange(people, () => new SoundPlayer(game).play(SOUNDS.start));
  const isAwaited = people > 1 && room.mySeat.value === room.game.value.host;
  return (
    <PageLayout
      title={titleOf(game)}
      alert={isAwaited ? "Ready to start" : undefined}
      game={game}
      back={{ label: "Lobby", to: lobbyPath(game) }}
      tools={<NameButton />}
    >
      <ConnectionNotice trouble={socket.trouble.value} />
      <div class="waiting-room">
        <Players room={room} />
        <Invitation game={room.listing.value} />
        <section class="card room-chat" aria-label="Room chat">
          <ChatBox chat={room.chat} hint={room.chatHint} />
        </section>
        <section class="card stack" aria-label="How to play">
          <h2 class="caption">Controls</h2>
          {room.adapter.legend}
          <Button icon={Settings} onClick={openSettings}>
            Settings
          </Button>
        </section>
      </div>
      {settings}
    </PageLayout>
  );
}

function Players({ room }: { room: VersusRoom }): VNode {
  const { route } = useLocation();
  const [isAdding, setAdding] = useState(false);
  const now = useNow(1_000);
  const [{ game, players, seats, host }, mySeat] = [room.game.value, room.mySeat.value];
  const isHostGone =
    (room.awayMs(host ?? 0, now) ?? 0) >= (room.presence.value?.value.claim_after_ms ?? Infinity);
  const isInCharge = mySeat !== undefined && (mySeat === host || isHostGone);
  const hasRoom = players.length < seats;

  function addBot(): void {
    setAdding(false);
    void room.act({ action: "add_bot", level: CHOICES[game].value.level });
  }

  async function leave(): Promise<void> {
    if (await room.act({ action: "leave" })) route(lobbyPath(game));
  }

  return (
    <section class="card stack" aria-label="Players">
      <h2 class="caption">
        Players: {players.length} of {seats}
      </h2>
      <ul class="roster">
        {players.map((player, seat) => {
          const [{ id, level }, name] = [player, labelOf(player)];
          const isAway = (room.awayMs(seat, now) ?? 0) > BLINK_MS;
          const Icon = isAway ? WifiOff : seat === host ? Crown : level ? Bot : User;
          const notes = [seat === mySeat && "You", seat === host && "Host", isAway && "Away"];
          return (
            <li key={id}>
              <Icon size={18} aria-hidden="true" />
              <Name label={name} />
              <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
              {level && isInCharge && (
                <IconButton
                  icon={X}
                  label={`Remove ${name}`}
                  onClick={() => room.act({ action: "remove_bot", seat })}
                />
              )}
            </li>
          );
        })}
      </ul>
      <Problem text={room.refusal.value} />
      {isInCharge && (
        <Button
          tone="primary"
          icon={Play}
          disabled={players.length < 2}
          onClick={() => room.act({ action: "start" })}
        >
          Start
        </Button>
      )}
      <p class="muted" role="status">
        {!isInCharge
          ? `Waiting for ${mention(players[host ?? 0])} to start.`
          : players.length < 2 && "Invite a friend, or add a bot."}
      </p>
      <div class="row">
        {isInCharge && (
          <Button icon={Plus} disabled={!hasRoom} onClick={() => setAdding(true)}>
            Add a bot
          </Button>
        )}
        {mySeat !== undefined && (
          <Button icon={LogOut} onClick={leave}>
            Leave
          </Button>
        )}
        {mySeat === undefined && hasRoom && (
          <Button tone="primary" onClick={() => room.join()}>
            Take a seat
          </Button>
        )}
      </div>
      {isAdding && (
        <Dialog title="Add a bot" onClose={() => setAdding(false)}>
          <LevelChoice game={game} />
          <Button tone="primary" onClick={addBot}>
            Add
          </Button>
        </Dialog>
      )}
    </section>
  );
}
