import type { Measure } from "#generated/types/replay";
import { commonText } from "./common";
import { decimal, count as formatCount, isolateName, LOCALE } from "./grammar";

export { decimal as formatDecimal, formatCount, isolateName };

/** Sets independent facts side by side, and leaves out those that are missing. */
export function facts(...items: (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(" · ");
}

/** Minutes and seconds, such as `1:07.25`, cut off after `decimals` places. */
export function formatTime(millis: number, decimals = 0): string {
  const whole = Math.max(0, Math.floor(millis));
  const seconds = String(Math.floor(whole / 1000) % 60).padStart(2, "0");
  const fraction = decimal((whole % 1000) / 1000, 3).slice(1, 2 + decimals);
  const clock = `${Math.floor(whole / 60_000)}:${seconds}`;
  return decimals > 0 ? clock + fraction : clock;
}

export const formatOrdinal: (rank: number) => string = commonText.ordinal;

export function formatMeasure({ unit, value }: Measure): string {
  return unit === "points" ? formatCount(value) : formatTime(value, 3);
}

/** A share from 0 to 1, such as "87%". */
export function formatPercent(share: number, decimals = 0): string {
  const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return share.toLocaleString(LOCALE, { style: "percent", ...options });
}

/** Such as "3 hours ago", or the date once a week has passed. */
export function formatWhen(timestamp: number): string {
  const minutes = Math.floor((Date.now() - timestamp) / 60_000);
  const [hours, days] = [Math.floor(minutes / 60), Math.floor(minutes / 60 / 24)];
  if (days >= 7) return new Date(timestamp).toLocaleDateString(LOCALE, { dateStyle: "medium" });
  const relative = new Intl.RelativeTimeFormat(LOCALE);
  if (days > 0) return relative.format(-days, "day");
  if (hours > 0) return relative.format(-hours, "hour");
  return minutes > 0 ? relative.format(-minutes, "minute") : commonText.justNow;
}

function capitalise(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Makes a sentence of a clause, which is how the rules word their errors. */
export function sentence(words: string): string {
  return /[.。!?]$/.test(words) ? capitalise(words) : `${capitalise(words)}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
