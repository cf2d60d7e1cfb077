// The replays of the player's best games, for the ghost and for splits.

import * as v from "valibot";
import { fromBase64, toBase64 } from "#lib/storage/base64";
import { storedForPlayer } from "#lib/storage/playerData";
import { flag } from "#lib/storage/stored";

/** About half an hour of play. A longer best would crowd the browser's storage. */
const MOST_BYTES = 60_000;

export const bestRuns = storedForPlayer("ghost", {
  /** Of the 40-line Sprint. */
  replay: v.fallback(v.string(), ""),
  /** Whether the player wants to race it. */
  isOn: flag(false),
  otherModes: v.fallback(v.record(v.string(), v.string()), {}),
});

/** It may be damaged. */
export function bestRunOf(mode: string): Uint8Array<ArrayBuffer> | undefined {
  const text = mode === "sprint" ? bestRuns.value.replay : bestRuns.value.otherModes[mode];
  try {
    return text ? fromBase64(text) : undefined;
  } catch {
    return undefined;
  }
}

export function keepBestRun(mode: string, replay: Uint8Array): void {
  const text = replay.length <= MOST_BYTES ? toBase64(replay) : "";
  bestRuns.update(({ otherModes }) =>
    mode === "sprint" ? { replay: text } : { otherModes: { ...otherModes, [mode]: text } },
  );
}
