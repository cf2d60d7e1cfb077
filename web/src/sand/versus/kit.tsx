import type { Input } from "#generated/types/sand";
import { SandClient, SandPlayback } from "#generated/versus/rules";
import { isCommand } from "#shared/input/bindings";
import { Legend } from "#shared/input/Legend";
import type { Kit } from "../../versus/kit";
import { MOUSE_HELP, TOUCH_HELP } from "../pointer";
import { MAIN_ACTIONS, SandSettings } from "../SandSettings";
import { MUSIC_TEMPO } from "../sounds";
import { SandFace } from "./face";

const KEYS = MAIN_ACTIONS.filter((action) => !isCommand(action));

export const SAND_KIT: Kit<Input> = {
  game: "sand",
  musicTempo: MUSIC_TEMPO + 14,
  meterRows: 32,
  live(seats, handling) {
    const boards = new SandClient(seats, handling);
    return { boards, face: (seat, redraw) => new SandFace(boards, seat, redraw) };
  },
  replay(bytes) {
    const boards = new SandPlayback(bytes);
    return { boards, face: (seat, redraw) => new SandFace(boards, seat, redraw) };
  },
  legend: <Legend actions={KEYS} touch={TOUCH_HELP} mouse={MOUSE_HELP} />,
  Settings: SandSettings,
};
