import { Bot, Microscope, Puzzle, Users } from "lucide-preact";
import type { VNode } from "preact";
import { type Way, Ways } from "#shared/ui/Ways";
import { hrefOf } from "../places";

const WAYS: readonly Way[] = [
  [hrefOf("computer"), Bot, "Computer", "Six levels, up to perfect"],
  [hrefOf("puzzles"), Puzzle, "Puzzles", "A new one every day"],
  [hrefOf("analysis"), Microscope, "Analysis", "Every move, solved"],
  [hrefOf("local"), Users, "One device", "Two players take turns"],
];

export function FourWays(): VNode {
  return <Ways ways={WAYS} />;
}
