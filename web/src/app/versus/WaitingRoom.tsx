import { Presentation, Settings } from "lucide-preact";
import type { VNode } from "preact";
import { Invitation } from "#features/room/Invitation";
import { RoomChat } from "#features/room/RoomChat";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { NameButton } from "#lib/names/NameButton";
import { titleOf } from "#lib/site/games";
import { homeOf, matchScreenPath } from "#lib/site/paths";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { socket } from "#lib/socket/socket";
import { commonText } from "#lib/text/common";
import { versusRoomText } from "#lib/text/versusRoom";
import { Button, LinkButton } from "#lib/ui/Button";
import { PageLayout } from "#lib/ui/PageLayout";
import { useChange } from "#lib/ui/useChange";
import { useSettings } from "#lib/ui/useSettings";
import { RoomRules } from "./RoomRules";
import { Roster } from "./Roster";
import type { VersusRoom } from "./room";
import "./waiting-room.css";

const text = versusRoomText.waiting;

export function WaitingRoom({ room }: { room: VersusRoom }): VNode {
  const [openSettings, settings] = useSettings((close) => (
    <room.adapter.Settings onClose={close} />
  ));
  const [{ id, game, players, seats }, state] = [room.game.value, room.state.value];
  const people = players.filter(({ level }) => level === null).length;
  useChange(people, () => new SoundPlayer(game).play(SOUNDS.start));
  return (
    <PageLayout
      title={titleOf(game)}
      alert={people > 1 && state.me === state.host ? text.readyToStart : undefined}
      game={game}
      back={homeOf(game)}
      tools={<NameButton />}
    >
      <ConnectionNotice problem={socket.connectionProblem.value} />
      <div class="waiting-room">
        <Roster room={room} />
        <div class="stack">
          <Invitation game={state} />
          {seats > 2 && (
            <LinkButton icon={Presentation} href={matchScreenPath(id)} target="_blank">
              {text.projector}
            </LinkButton>
          )}
          <RoomRules room={room} />
        </div>
        <section class="card room-chat" aria-label={text.chat}>
          <RoomChat room={room} />
        </section>
        <section class="card stack" aria-label={text.howToPlay}>
          <h2 class="caption">{text.controls}</h2>
          {room.adapter.legend}
          <Button icon={Settings} onClick={openSettings}>
            {commonText.settings}
          </Button>
        </section>
      </div>
      {settings}
    </PageLayout>
  );
}
