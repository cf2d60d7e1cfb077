import { facts } from "#lib/text/format";
import { playText } from "#lib/text/play";

export interface CalloutText {
  readonly title: string;
  readonly above?: string;
  readonly below?: string;
  /** From 0 for the everyday to 2 for the rare. */
  readonly weight: 0 | 1 | 2;
}

export function countdownCallout(number: number): CalloutText {
  return { title: number > 0 ? String(number) : playText.go, weight: 0 };
}

export function attackWords({ sent, cancelled }: { sent: number; cancelled: number }): string {
  return facts(
    cancelled > 0 && playText.rowsBlocked(cancelled),
    sent > 0 && playText.rowsSent(sent),
  );
}
