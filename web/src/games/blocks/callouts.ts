import type { Clear, Event } from "#generated/types/blocks";
import { attackWords, type CalloutText, countdownCallout } from "#lib/play/callouts";
import { blocksText } from "#lib/text/blocks";
import { facts, formatCount } from "#lib/text/format";
import { playText } from "#lib/text/play";

function nameClear(clear: Clear): CalloutText {
  const name = blocksText.clears[clear.spin][clear.rows] ?? "";
  const chain = clear.back_to_back > 0 && blocksText.backToBack(clear.back_to_back);
  return {
    title: clear.perfect ? blocksText.perfectClear : name,
    above: facts(chain, clear.perfect && name),
    below: facts(clear.combo > 0 && blocksText.combo(clear.combo), `+${formatCount(clear.points)}`),
    weight: clear.perfect ? 2 : clear.difficult ? 1 : 0,
  };
}

/** What is called out over the board after an event, given what was `last`. */
export function calloutAfter(event: Event, last: CalloutText | undefined): CalloutText | undefined {
  switch (event.type) {
    case "counted":
      return countdownCallout(event.number);
    case "scored":
      return nameClear(event.clear);
    case "levelled_up":
      return last && { ...last, below: playText.levelReached(event.level), weight: 1 };
    case "attacked":
      return last && { ...last, below: attackWords(event) };
    default:
      return last;
  }
}
