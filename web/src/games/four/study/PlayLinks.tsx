import { Bot, Microscope, Puzzle, Users } from "lucide-preact";
import type { VNode } from "preact";
import { fourText } from "#lib/text/four";
import { type PlayLink, PlayLinks } from "#lib/ui/PlayLinks";
import { hrefOf } from "../paths";

const LINKS: readonly PlayLink[] = [
  [hrefOf("computer"), Bot, ...fourText.lobby.links.computer],
  [hrefOf("puzzles"), Puzzle, ...fourText.lobby.links.puzzles],
  [hrefOf("analysis"), Microscope, ...fourText.lobby.links.analysis],
  [hrefOf("local"), Users, ...fourText.lobby.links.local],
];

export function FourPlayLinks(): VNode {
  return <PlayLinks links={LINKS} />;
}
