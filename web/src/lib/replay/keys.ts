import type { Viewer } from "./viewer";

const JUMP_MS = 5_000;

const KEYS: Readonly<Record<string, (viewer: Viewer) => void>> = {
  " ": (viewer) => viewer.toggle(),
  ArrowLeft: (viewer) => viewer.seek(viewer.position.value - JUMP_MS),
  ArrowRight: (viewer) => viewer.seek(viewer.position.value + JUMP_MS),
  ArrowUp: (viewer) => viewer.step(-1),
  ArrowDown: (viewer) => viewer.step(1),
  ",": (viewer) => viewer.step(-1),
  ".": (viewer) => viewer.step(1),
  Home: (viewer) => viewer.seek(0),
  End: (viewer) => viewer.seek(viewer.duration),
};

export function steerViewer(viewer: Viewer, event: KeyboardEvent): void {
  const act = KEYS[event.key];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!act || pressesButton) return;
  event.preventDefault();
  if (!event.repeat || event.key !== " ") act(viewer);
}
