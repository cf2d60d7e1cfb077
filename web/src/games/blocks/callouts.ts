import type { Clear, Event } from "#generated/types/blocks";
import { attackWords, type CalloutText, countdownCallout } from "#lib/play/callouts";
import { capitalise, formatCount } from "#lib/text/format";

const ROW_NAMES = ["", "single", "double", "triple", "quad"];
const SPIN_NAMES = { none: "", mini: "Mini T-spin ", full: "T-spin " };

function nameClear(clear: Clear): CalloutText {
  const words = `${SPIN_NAMES[clear.spin]}${ROW_NAMES[clear.rows]}`.trim();
  const name = capitalise(words);
  const chain = clear.back_to_back > 1 ? ` ×${clear.back_to_back}` : "";
  const above = [clear.back_to_back > 0 && `Back-to-back${chain}`, clear.perfect && name];
  const below = [clear.combo > 0 && `${clear.combo} combo`, `+${formatCount(clear.points)}`];
  return {
    title: clear.perfect ? "Perfect clear" : name,
    above: above.filter(Boolean).join(" · "),
    below: below.filter(Boolean).join(" · "),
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
      return last && { ...last, below: `Level ${event.level}`, weight: 1 };
    case "attacked":
      return last && { ...last, below: attackWords(event) };
    default:
      return last;
  }
}
