import { Bot, User } from "lucide-preact";
import type { VNode } from "preact";
import type { LobbyConfig } from "#features/lobby/config";
import { LobbyPage } from "#features/lobby/LobbyPage";
import { RoomDialog } from "#features/lobby/RoomDialog";
import {
  CHOICES,
  chosenRules,
  RoundsSlider,
  RulesChoice,
  takeLinkedRules,
} from "#features/versus/choices";
import { VERSUS } from "#generated/types/constants";
import type { NewVersusRoom } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { call } from "#lib/api/api";
import { bySoloGame, pathOf } from "#lib/site/games";
import { computerPath } from "#lib/site/paths";
import { versusRoomText } from "#lib/text/versusRoom";
import { Slider } from "#lib/ui/fields";
import { PlayLinks } from "#lib/ui/PlayLinks";

const text = versusRoomText.lobby;

function CreateDialog({ game, onClose }: { game: SoloGame; onClose: () => void }): VNode {
  const choices = CHOICES[game];
  const { seats, firstTo } = choices.value;
  const options: NewVersusRoom = {
    game,
    public: choices.value.public,
    seats,
    first_to: firstTo,
    rules: chosenRules(game),
  };
  return (
    <RoomDialog
      choices={choices}
      create={(idempotencyKey) => call("POST /versus/matches", { body: options, idempotencyKey })}
      onClose={onClose}
    >
      <Slider label={text.seats} min={2} max={VERSUS.mostSeats[game]} {...choices.field("seats")} />
      <RoundsSlider game={game} />
      <RulesChoice game={game} />
    </RoomDialog>
  );
}

function configOf(game: SoloGame): LobbyConfig {
  return {
    game,
    quickPlay: text.quickPlay(VERSUS.ratedFirstTo[game]),
    CreateDialog: (props) => <CreateDialog game={game} {...props} />,
    takeLinkedRoom: () => takeLinkedRules(game),
    links: (
      <PlayLinks
        links={[
          [computerPath(game), Bot, ...text.links.computer],
          [pathOf(game), User, ...text.links.solo],
        ]}
      />
    ),
    guide: (
      <>
        {text.guide[game].map(([heading, advice]) => (
          <section key={heading} class="card stack" aria-label={heading}>
            <h2 class="caption">{heading}</h2>
            <p>{advice}</p>
          </section>
        ))}
      </>
    ),
  };
}

const LOBBY_CONFIGS = bySoloGame(configOf);

export function VersusLobby({ game }: { game: SoloGame }): VNode {
  return <LobbyPage key={game} config={LOBBY_CONFIGS[game]} />;
}
