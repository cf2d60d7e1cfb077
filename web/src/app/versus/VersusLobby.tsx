import { Bot, User } from "lucide-preact";
import type { VNode } from "preact";
import type { LobbyConfig } from "#features/lobby/config";
import { LobbyPage } from "#features/lobby/LobbyPage";
import { RoomDialog } from "#features/lobby/RoomDialog";
import { CHOICES, RoundsSlider } from "#features/versus/choices";
import { VERSUS } from "#generated/types/constants";
import type { NewVersusMatch } from "#generated/types/protocol";
import type { SoloGame } from "#generated/types/replay";
import { call } from "#lib/api/api";
import { bySoloGame, pathOf } from "#lib/site/games";
import { computerPath } from "#lib/site/paths";
import { Slider } from "#lib/ui/fields";
import { PlayLinks } from "#lib/ui/PlayLinks";

type Lesson = readonly [heading: string, text: string];

const LESSONS: Readonly<Record<SoloGame, readonly Lesson[]>> = {
  blocks: [
    [
      "Attack",
      "Everyone gets the same pieces. A double sends one row of garbage, a triple two and a quad four. A T-spin sends twice its rows, and combos, back-to-backs and perfect clears send more.",
    ],
    [
      "Defend",
      "The meter beside your board shows what is coming. Your own attacks cancel it first, and it rises only after a piece that clears nothing. The last one standing wins the round.",
    ],
  ],
  sand: [
    [
      "Attack",
      "Rows that you clear pour onto your opponent as grey sand. Clear with piece after piece to keep a combo going, which sends up to three times as much.",
    ],
    [
      "Defend",
      "An arrow marks where grey sand will fall, three seconds ahead. Clear rows before then to cancel it. The sand gets damper and the line comes down, so keep your pile flat.",
    ],
  ],
};

function CreateDialog({ game, onClose }: { game: SoloGame; onClose: () => void }): VNode {
  const choices = CHOICES[game];
  const { seats, firstTo } = choices.value;
  const options: NewVersusMatch = { game, public: choices.value.public, seats, first_to: firstTo };
  return (
    <RoomDialog
      choices={choices}
      create={(idempotencyKey) => call("POST /versus/matches", { body: options, idempotencyKey })}
      onClose={onClose}
    >
      {VERSUS.mostSeats[game] > 2 && (
        <Slider label="Seats" min={2} max={VERSUS.mostSeats[game]} {...choices.field("seats")} />
      )}
      <RoundsSlider game={game} />
    </RoomDialog>
  );
}

function configOf(game: SoloGame): LobbyConfig {
  return {
    game,
    quickPlay: `A rated match, one against one, first to ${VERSUS.ratedFirstTo[game]}.`,
    CreateDialog: (props) => <CreateDialog game={game} {...props} />,
    links: (
      <PlayLinks
        links={[
          [computerPath(game), Bot, "Computer", "Six levels, even offline"],
          [pathOf(game), User, "Solo", "Every mode, on your own"],
        ]}
      />
    ),
    guide: (
      <>
        {LESSONS[game].map(([heading, text]) => (
          <section key={heading} class="card stack" aria-label={heading}>
            <h2 class="caption">{heading}</h2>
            <p>{text}</p>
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
