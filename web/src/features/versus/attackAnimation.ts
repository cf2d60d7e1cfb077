import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Attack } from "#generated/types/versus";
import { calm } from "#lib/browser/attention";
import type { LiveMatch } from "./liveMatch";
import { NO_SEAT } from "./matchView";
import "./attack.css";

const FLIGHT_MS = 380;
/** An attack from a narrower board is drawn smaller, so that it does not hide the board. */
const FULL_SIZE_PX = 200;

/** In a large match with a main board, only that board's attacks are shown, or it would be all sparks. */
export function useAttackAnimations(
  live: LiveMatch | undefined,
  match: RefObject<HTMLElement | null>,
): void {
  useEffect(
    () =>
      live?.attacks.subscribe((attacks) => {
        const main = live.view.mainSeat.peek();
        const showsAll = !live.view.miniatures || main === NO_SEAT;
        const shown = attacks.filter(({ from, to }) => showsAll || from === main || to === main);
        for (const attack of shown) if (match.current) animateAttack(match.current, attack);
      }),
    [live],
  );
}

/** Shows an attack flying from its sender's board to the foot of its target's meter. */
function animateAttack(match: HTMLElement, { from, to, rows }: Attack): void {
  const boxOf = (seat: number | null, part: string): DOMRect | undefined =>
    match.querySelector(`[data-seat="${seat}"] ${part}`)?.getBoundingClientRect();
  const [start, end, frame] = [
    boxOf(from, ":is(.well, .small-well)"),
    boxOf(to, ":is(.garbage, .small-well)"),
    match.getBoundingClientRect(),
  ];
  if (calm.value || document.hidden || !start || !end) return;
  const at = (x: number, y: number): string => `${x - frame.left}px ${y - frame.top}px`;
  const dot = match.appendChild(document.createElement("i"));
  dot.className = "attack";
  const scale =
    (0.6 + Math.min(rows, 8) * 0.2) * Math.min(1, Math.max(0.4, start.width / FULL_SIZE_PX));
  const flight = [
    {
      translate: at(start.left + start.width / 2, start.top + start.height * 0.6),
      scale: scale * 1.6,
    },
    { translate: at(end.left + end.width / 2, end.bottom - end.height * 0.05), scale },
  ];
  dot.animate(flight, { duration: FLIGHT_MS, easing: "ease-in" }).onfinish = () => dot.remove();
}
