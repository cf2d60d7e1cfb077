import type { GameAdapter } from "#features/versus/adapter";
import type { Input } from "#generated/types/sand";
import { SandClient, SandPlayback } from "#generated/versus/rules";
import { isCommand } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import { MOUSE_HELP, TOUCH_HELP } from "../pointer";
import { MAIN_ACTIONS, SandSettings } from "../SandSettings";
import { MUSIC_TEMPO } from "../sounds";
import { SandBoardView } from "./boardView";

const KEYS = MAIN_ACTIONS.filter((action) => !isCommand(action));

export const SAND_ADAPTER: GameAdapter<Input> = {
  game: "sand",
  musicTempo: MUSIC_TEMPO + 14,
  meterRows: 32,
  live(seats, handling) {
    const boards = new SandClient(seats, handling);
    return { boards, boardView: (seat, redraw) => new SandBoardView(boards, seat, redraw) };
  },
  replay(bytes) {
    const boards = new SandPlayback(bytes);
    return { boards, boardView: (seat, redraw) => new SandBoardView(boards, seat, redraw) };
  },
  legend: <Legend actions={KEYS} touch={TOUCH_HELP} mouse={MOUSE_HELP} />,
  Settings: SandSettings,
};
