import { Bot, Crown, LogOut, Play, Plus, SlidersHorizontal, User, WifiOff, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { TakeSeatButton } from "#features/room/RoomButtons";
import { AWAY_SHOWN_AFTER_MS } from "#features/room/room";
import { permits, type RoomState } from "#features/room/state";
import { CHOICES, LevelChoice } from "#features/versus/choices";
import { TeamMark } from "#features/versus/marks";
import { VERSUS } from "#generated/types/constants";
import { showHandicap } from "#lib/matchRules/rules";
import { Name } from "#lib/names/Name";
import { labelOf, mention } from "#lib/names/names";
import { lobbyPath } from "#lib/site/paths";
import { facts } from "#lib/text/format";
import { roomText } from "#lib/text/room";
import { versusRoomText } from "#lib/text/versusRoom";
import { Button, IconButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";
import { useNow } from "#lib/ui/useNow";
import type { VersusRoom } from "./room";
import { SeatDialog } from "./SeatDialog";

const text = versusRoomText.waiting;

function statusOf(state: RoomState): string | undefined {
  if (state.isRemoved) return text.removed;
  if (permits(state, "start")) return undefined;
  if (state.me !== state.host) return text.waitingFor(mention(state.host));
  const [first, ...others] = state.players.map(({ team }) => team);
  const isOneTeam = first != null && others.length > 0 && others.every((team) => team === first);
  return isOneTeam ? text.oneTeam : text.inviteSomeone;
}

/** Who is in a waiting room, and what the visitor can do about it. */
export function Roster({ room }: { room: VersusRoom }): VNode {
  const { route } = useLocation();
  const [isAdding, setAdding] = useState(false);
  const [editedId, setEditedId] = useState<string>();
  const now = useNow(1_000);
  const [{ game, players, seats, host, teams }, state] = [room.game.value, room.state.value];
  const [canStart, canAddBot] = [permits(state, "start"), permits(state, "add_bot")];
  // The host's buttons stay in place while they are switched off, so that nothing else moves.
  const isHost = state.me === state.host;

  function addBot(): void {
    setAdding(false);
    void room.act({ action: "add_bot", level: CHOICES[game].value.level });
  }

  async function leave(): Promise<void> {
    if (await room.act({ action: "leave" })) route(lobbyPath(game));
  }

  return (
    <section class="card stack" aria-label={text.players}>
      <h2 class="caption">{text.playerCount(players.length, seats)}</h2>
      <ul class="roster" tabIndex={players.length >= VERSUS.largeFrom ? 0 : undefined}>
        {players.map((player, seat) => {
          const name = labelOf(player);
          const isAway = room.awayMs(seat, now) > AWAY_SHOWN_AFTER_MS;
          const Icon = isAway ? WifiOff : seat === host ? Crown : player.level ? Bot : User;
          const removal = state.actions.find((action) => "seat" in action && action.seat === seat);
          const canEdit = isHost || (teams > 0 && seat === state.me?.seat);
          return (
            <li key={player.id}>
              <Icon size={18} aria-hidden="true" />
              <TeamMark team={player.team} />
              <Name label={name} />
              <small class="muted">
                {facts(
                  seat === state.me?.seat && roomText.you,
                  seat === host && text.host,
                  isAway && roomText.away,
                  showHandicap(player.handicap),
                  player.matches_won > 0 && text.matchesWon(player.matches_won),
                )}
              </small>
              {canEdit && (
                <IconButton
                  icon={SlidersHorizontal}
                  label={text.setUp(name)}
                  onClick={() => setEditedId(player.id)}
                />
              )}
              {removal && (
                <IconButton icon={X} label={text.remove(name)} onClick={() => room.act(removal)} />
              )}
            </li>
          );
        })}
      </ul>
      <Problem text={room.refusal.value} />
      {(isHost || canStart) && (
        <Button
          tone="primary"
          icon={Play}
          disabled={!canStart}
          onClick={() => room.act({ action: "start" })}
        >
          {text.start}
        </Button>
      )}
      <p class={state.isRemoved ? "error" : "muted"} role="status">
        {statusOf(state)}
      </p>
      <div class="row">
        {(isHost || canAddBot) && (
          <Button icon={Plus} disabled={!canAddBot} onClick={() => setAdding(true)}>
            {text.addBot}
          </Button>
        )}
        {permits(state, "leave") && (
          <Button icon={LogOut} onClick={leave}>
            {text.leave}
          </Button>
        )}
        <TakeSeatButton room={room} />
      </div>
      {editedId && (
        <SeatDialog room={room} playerId={editedId} onClose={() => setEditedId(undefined)} />
      )}
      {isAdding && (
        <Dialog title={text.addBot} onClose={() => setAdding(false)}>
          <LevelChoice game={game} />
          <Button tone="primary" onClick={addBot}>
            {text.add}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
