import { Bot, type LucideIcon, Microscope, Puzzle, Users } from "lucide-preact";
import type { VNode } from "preact";
import { hrefOf, type Place } from "../places";
import "./ways.css";

const WAYS: readonly (readonly [Place, LucideIcon, name: string, about: string])[] = [
  ["computer", Bot, "Computer", "Six levels, up to perfect"],
  ["puzzles", Puzzle, "Puzzles", "A new one every day"],
  ["analysis", Microscope, "Analysis", "Every move, solved"],
  ["local", Users, "One device", "Two players take turns"],
];

/** The ways to play that need nobody else online. */
export function Ways(): VNode {
  return (
    <nav class="ways" aria-label="On this device">
      {WAYS.map(([place, Icon, name, about]) => (
        <a key={place} href={hrefOf(place)}>
          <Icon size={26} aria-hidden="true" />
          <b>{name}</b> <small class="muted">{about}</small>
        </a>
      ))}
    </nav>
  );
}
