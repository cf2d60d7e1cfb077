export interface CalloutText {
  readonly title: string;
  readonly above?: string;
  readonly below?: string;
  /** From 0 for the everyday to 2 for the rare. */
  readonly weight: 0 | 1 | 2;
}

export function countdownCallout(number: number): CalloutText {
  return { title: number > 0 ? String(number) : "Go", weight: 0 };
}

export function attackWords({ sent, cancelled }: { sent: number; cancelled: number }): string {
  return [cancelled > 0 && `${cancelled} blocked`, sent > 0 && `${sent} sent`]
    .filter(Boolean)
    .join(" · ");
}
