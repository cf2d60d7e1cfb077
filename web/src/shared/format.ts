const GROUPED = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return GROUPED.format(count);
}

/** Minutes and seconds, such as `1:07.25`, cut off after `decimals` places. */
export function formatTime(millis: number, decimals = 0): string {
  const whole = Math.max(0, Math.floor(millis));
  const seconds = String(Math.floor(whole / 1000) % 60).padStart(2, "0");
  const fraction = String(whole % 1000).padStart(3, "0");
  const clock = `${Math.floor(whole / 60_000)}:${seconds}`;
  return decimals > 0 ? `${clock}.${fraction.slice(0, decimals)}` : clock;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Such as "1 day" or "3 days". */
export function plural(count: number, thing: string): string {
  return `${formatCount(count)} ${thing}${count === 1 ? "" : "s"}`;
}
