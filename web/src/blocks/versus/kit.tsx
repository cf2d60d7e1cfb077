import type { VNode } from "preact";
import type { Input } from "#generated/types/blocks";
import { BlocksClient, BlocksPlayback } from "#generated/versus/rules";
import { ACTIONS, isCommand } from "#shared/input/bindings";
import { Legend } from "#shared/input/Legend";
import { useLoaded } from "#shared/net/useLoaded";
import type { Kit } from "../../versus/kit";
import { BlocksSettings } from "../BlocksSettings";
import { options } from "../options";
import { loadRules } from "../rules";
import { MUSIC_TEMPO } from "../sounds";
import { TouchButtons } from "../TouchButtons";
import { TOUCH_HELP } from "../touch";
import { BlocksFace } from "./face";

/** The settings have a board for trying the handling, which runs on the solo rules. */
function Settings({ onClose }: { onClose: () => void }): VNode {
  const { value, problem } = useLoaded("rules", loadRules);
  return <>{(value || problem) && <BlocksSettings onClose={onClose} />}</>;
}

export const BLOCKS_KIT: Kit<Input> = {
  game: "blocks",
  musicTempo: MUSIC_TEMPO + 14,
  meterRows: 20,
  live(seats, handling) {
    const boards = new BlocksClient(seats, handling);
    return { boards, face: (seat, redraw) => new BlocksFace(boards, seat, redraw) };
  },
  replay(bytes) {
    const boards = new BlocksPlayback(bytes);
    return { boards, face: (seat, redraw) => new BlocksFace(boards, seat, redraw) };
  },
  buttons: (hands) =>
    options.value.touchButtons ? <TouchButtons hands={hands} hasHold /> : undefined,
  legend: <Legend actions={ACTIONS.filter((action) => !isCommand(action))} touch={TOUCH_HELP} />,
  Settings,
};
