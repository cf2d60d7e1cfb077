import type { VNode } from "preact";
import type { GameAdapter } from "#features/versus/adapter";
import type { Input } from "#generated/types/blocks";
import { BlocksClient, BlocksPlayback } from "#generated/versus/rules";
import { useLoaded } from "#lib/api/useLoaded";
import { ACTIONS, isCommand } from "#lib/input/bindings";
import { Legend } from "#lib/input/Legend";
import { BlocksSettings } from "../BlocksSettings";
import { options } from "../options";
import { loadRules } from "../rules";
import { MUSIC_TEMPO } from "../sounds";
import { TouchButtons } from "../TouchButtons";
import { TOUCH_HELP } from "../touch";
import { BlocksBoardView } from "./boardView";

/** The settings have a board for trying the handling, which runs on the solo rules. */
function Settings({ onClose }: { onClose: () => void }): VNode {
  const { value, problem } = useLoaded("rules", loadRules);
  return <>{(value || problem) && <BlocksSettings onClose={onClose} />}</>;
}

export const BLOCKS_ADAPTER: GameAdapter<Input> = {
  game: "blocks",
  musicTempo: MUSIC_TEMPO + 14,
  meterRows: 20,
  live(seats, handling) {
    const boards = new BlocksClient(seats, handling);
    return { boards, boardView: (seat, redraw) => new BlocksBoardView(boards, seat, redraw) };
  },
  replay(bytes) {
    const boards = new BlocksPlayback(bytes);
    return { boards, boardView: (seat, redraw) => new BlocksBoardView(boards, seat, redraw) };
  },
  buttons: (controller) =>
    options.value.touchButtons ? <TouchButtons controller={controller} hasHold /> : undefined,
  legend: <Legend actions={ACTIONS.filter((action) => !isCommand(action))} touch={TOUCH_HELP} />,
  Settings,
};
