// What a solo game's address says: `?mode=sprint`, and `?seed=7` for the same pieces every time.

import { randomSeed } from "../wasm";

function queryValue(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name)?.trim();
}

export function modeInAddress<Mode extends string>(modes: Record<Mode, unknown>): Mode | undefined {
  const wanted = queryValue("mode")?.toLowerCase();
  return Object.keys(modes).find((mode): mode is Mode => mode === wanted);
}

export function putModeInAddress(mode: string): void {
  const address = new URL(location.href);
  address.searchParams.set("mode", mode);
  history.replaceState(history.state, "", address);
}

export function nextSeed(): bigint {
  const seed = queryValue("seed");
  return seed && /^\d+$/.test(seed) ? BigInt(seed) : randomSeed();
}
