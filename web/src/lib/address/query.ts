// What a solo game's address says: `?mode=sprint`, `?seed=7` for the same pieces every time, and
// `?replay=ID` or `?ghost=ID` for a run to watch or race. With a seed, `?beat=ID` is a run to beat.

import { isStandalone } from "#lib/site/site";
import { currentAddress, replaceAddress } from "./history";

export function valueInAddress(name: string): string | undefined {
  return currentAddress().searchParams.get(name)?.trim().toLowerCase() || undefined;
}

/** A value of an `offlinePath`, exactly as it is written. */
export function queryValue(name: string): string | undefined {
  const { hash, search } = currentAddress();
  return new URLSearchParams(isStandalone ? hash.split("?")[1] : search).get(name) ?? undefined;
}

export function putInAddress(name: string, value: string | undefined): void {
  if (valueInAddress(name) === value) return;
  const address = currentAddress();
  if (value === undefined) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  replaceAddress(address);
}

export function modeInAddress(): string | undefined {
  return valueInAddress("mode");
}

/** The mode that the address names, if it is one of `modes`. */
export function knownModeInAddress<Mode extends string>(
  modes: Record<Mode, unknown>,
): Mode | undefined {
  return Object.keys(modes).find((mode): mode is Mode => mode === modeInAddress());
}

export function seedInAddress(): bigint | undefined {
  const seed = valueInAddress("seed");
  return seed && /^\d+$/.test(seed) ? BigInt(seed) : undefined;
}

/** The rules keep the low 64 bits of a longer seed. */
export function isSeedInAddress(seed: string): boolean {
  const linked = seedInAddress();
  return linked !== undefined && String(BigInt.asUintN(64, linked)) === seed;
}

/** Takes out what does not fit the game in play, so that a reload comes back to it. */
export function fitAddressTo(mode: string, seed: bigint): void {
  if (modeInAddress()) putInAddress("mode", mode);
  for (const name of isSeedInAddress(String(seed)) ? [] : ["seed", "beat"])
    putInAddress(name, undefined);
  putInAddress("daily", undefined);
}
