import type { Clear, Event, Piece } from "#generated/types/blocks";
import { attackWords, type CalloutText, countdownCallout } from "#lib/play/callouts";
import { blocksText } from "#lib/text/blocks";
import { facts, formatCount } from "#lib/text/format";
import { playText } from "#lib/text/play";

export interface BlocksCallout extends CalloutText {
  /** The clear's attacks so far. One that breaks a stored chain makes several. */
  readonly attack?: { readonly sent: number; readonly cancelled: number };
}

function nameClear(clear: Clear, piece: Piece): CalloutText {
  const name =
    clear.spin === "mini"
      ? blocksText.miniSpinOf(piece, blocksText.clears.none[clear.rows] ?? "")
      : (blocksText.clears[clear.spin][clear.rows] ?? "");
  const chain = clear.back_to_back > 0 && blocksText.backToBack(clear.back_to_back);
  return {
    title: clear.perfect ? blocksText.perfectClear : name,
    above: facts(chain, clear.perfect && name),
    below: facts(clear.combo > 0 && blocksText.combo(clear.combo), `+${formatCount(clear.points)}`),
    weight: clear.perfect ? 2 : clear.difficult ? 1 : 0,
  };
}

/** What is called out over the board after an event, given what was `last` and the last piece to lock. */
export function calloutAfter(
  event: Event,
  last: BlocksCallout | undefined,
  piece: Piece,
): BlocksCallout | undefined {
  switch (event.type) {
    case "counted":
      return countdownCallout(event.number);
    case "scored":
      return nameClear(event.clear, piece);
    case "levelled_up":
      return last && { ...last, below: playText.levelReached(event.level), weight: 1 };
    case "attacked": {
      const { sent = 0, cancelled = 0 } = last?.attack ?? {};
      const attack = { sent: sent + event.sent, cancelled: cancelled + event.cancelled };
      return last && { ...last, attack, below: attackWords(attack) };
    }
    default:
      return last;
  }
}
