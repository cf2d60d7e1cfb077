import { Bot, Microscope, Puzzle, Users } from "lucide-preact";
import type { VNode } from "preact";
import { type PlayLink, PlayLinks } from "#lib/ui/PlayLinks";
import { hrefOf } from "../paths";

const LINKS: readonly PlayLink[] = [
  [hrefOf("computer"), Bot, "Computer", "Six levels, up to perfect"],
  [hrefOf("puzzles"), Puzzle, "Puzzles", "A new one every day"],
  [hrefOf("analysis"), Microscope, "Analysis", "Every move, solved"],
  [hrefOf("local"), Users, "One device", "Two players take turns"],
];

export function FourPlayLinks(): VNode {
  return <PlayLinks links={LINKS} />;
}
