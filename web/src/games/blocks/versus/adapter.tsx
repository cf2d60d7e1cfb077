import type { GameAdapter, OpenedMatch } from "#features/versus/adapter";
import type { Input } from "#generated/types/blocks";
import { BlocksClient, BlocksPlayback } from "#generated/versus/rules";
import { ACTIONS, isCommand } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import { LoadedSettings } from "../BlocksSettings";
import { options } from "../options";
import { MUSIC_TEMPO } from "../sounds";
import { TouchButtons } from "../TouchButtons";
import { TOUCH_HELP } from "../touch";
import { BlocksBoardView } from "./boardView";
import { BlocksMiniature } from "./miniature";

function opened<Kind extends BlocksClient | BlocksPlayback>(
  boards: Kind,
): OpenedMatch<Kind, Input> {
  return {
    boards,
    boardView: (seat, redraw) => new BlocksBoardView(boards, seat, redraw),
    miniature: (seat) => new BlocksMiniature(boards, seat),
  };
}

export const BLOCKS_ADAPTER: GameAdapter<Input> = {
  game: "blocks",
  musicTempo: MUSIC_TEMPO + 14,
  meterRows: 20,
  live: (seats, handling) => opened(new BlocksClient(seats, handling)),
  replay: (bytes) => opened(new BlocksPlayback(bytes)),
  buttons: (controller) =>
    options.value.touchButtons ? <TouchButtons controller={controller} hasHold /> : undefined,
  legend: <Legend actions={ACTIONS.filter((action) => !isCommand(action))} touch={TOUCH_HELP} />,
  Settings: LoadedSettings,
};
