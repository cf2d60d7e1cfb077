import type { Measure } from "#generated/types/replay";
import { commonText } from "./common";
import { count as formatCount, LOCALE } from "./grammar";

export { formatCount };

/** Sets independent facts side by side, and leaves out those that are missing. */
export function facts(...items: (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(" · ");
}

/** Minutes and seconds, such as `1:07.25`, cut off after `decimals` places. */
export function formatTime(millis: number, decimals = 0): string {
  const whole = Math.max(0, Math.floor(millis));
  const seconds = String(Math.floor(whole / 1000) % 60).padStart(2, "0");
  const fraction = String(whole % 1000).padStart(3, "0");
  const clock = `${Math.floor(whole / 60_000)}:${seconds}`;
  return decimals > 0 ? `${clock}.${fraction.slice(0, decimals)}` : clock;
}

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: "st",
  two: "nd",
  few: "rd",
};

/** Such as "22nd". */
export function formatOrdinal(rank: number): string {
  const rule = new Intl.PluralRules(LOCALE, { type: "ordinal" }).select(rank);
  return formatCount(rank) + (ORDINAL_ENDINGS[rule] ?? "th");
}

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
  if (days >= 7) return new Date(timestamp).toLocaleDateString(undefined, { dateStyle: "medium" });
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
  return capitalise(words).replace(/\.?$/, ".");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Such as "1 day" or "3 days". */
export function plural(count: number, thing: string): string {
  return `${formatCount(count)} ${thing}${count === 1 ? "" : "s"}`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name for a sentence. One written right to left is isolated, so that it cannot reorder its neighbours. */
export function isolateName(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
