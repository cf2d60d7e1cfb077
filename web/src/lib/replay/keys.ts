import type { Playback } from "./playback";

const JUMP_MS = 5_000;

const KEYS: Readonly<Record<string, (playback: Playback) => void>> = {
  " ": (playback) => playback.toggle(),
  ArrowLeft: (playback) => playback.seek(playback.position.value - JUMP_MS),
  ArrowRight: (playback) => playback.seek(playback.position.value + JUMP_MS),
  ArrowUp: (playback) => playback.step(-1),
  ArrowDown: (playback) => playback.step(1),
  ",": (playback) => playback.step(-1),
  ".": (playback) => playback.step(1),
  Home: (playback) => playback.seek(0),
  End: (playback) => playback.seek(playback.duration),
};

export function handleReplayKey(playback: Playback, event: KeyboardEvent): void {
  const act = KEYS[event.key];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!act || pressesButton) return;
  event.preventDefault();
  if (!event.repeat || event.key !== " ") act(playback);
}
