import type { Signal } from "@preact/signals";
import type { Event } from "#generated/types/sand";
import type { SoundPlayer } from "#lib/audio/soundPlayer";
import { attackWords, type CalloutText, countdownCallout } from "#lib/play/callouts";
import { countdownSound, THREAT } from "#lib/play/sounds";
import { preferences } from "#lib/settings/preferences";
import { formatCount } from "#lib/text/format";
import { chime, SOUNDS } from "./sounds";

/** Rows of one pour vanish a moment apart. They share a chime, a buzz and a running total. */
const ONE_POUR_MS = 900;
const BUZZ_MS = { landing: 12, clear: 45 };

export interface Audience {
  readonly soundPlayer: SoundPlayer | undefined;
  /** Whether the board is being played by the hands that hold the device. */
  readonly isFelt: boolean;
}

/** Turns one board's events into sound, vibration and words. */
export class Announcer {
  private pour = { lastAt: -Infinity, combo: 0, points: 0, sent: 0, cancelled: 0 };
  private quietUntil = 0;

  /** In a match, a clear is told by what it sends, and not by its points. */
  constructor(
    private readonly callout: Signal<CalloutText | undefined>,
    private readonly isMatch: boolean,
  ) {}

  react(event: Event, now: number, audience: Audience): void {
    const { soundPlayer } = audience;
    switch (event.type) {
      case "counted":
        soundPlayer?.play(countdownSound(event.number));
        this.callout.value = countdownCallout(event.number);
        break;
      case "slid":
        soundPlayer?.play(SOUNDS.slide, 60);
        break;
      case "turned":
        soundPlayer?.play(SOUNDS.turn);
        break;
      case "crumbled":
        soundPlayer?.play(SOUNDS.crumble);
        if (event.plunge > 0) soundPlayer?.play(SOUNDS.plunge);
        buzz(BUZZ_MS.landing, audience);
        break;
      case "cleared":
        this.celebrate(event.points, event.combo, now, audience);
        break;
      case "attacked":
        this.pour.sent += event.sent;
        this.pour.cancelled += event.cancelled;
        this.tellOfPour(attackWords(this.pour), now);
        break;
      case "threatened":
        soundPlayer?.play(THREAT, 1_500);
        break;
      case "poured":
        soundPlayer?.play(SOUNDS.pour);
        break;
      case "levelled_up":
        soundPlayer?.play(SOUNDS.levelUp);
        this.callout.value = {
          title: `Level ${event.level}`,
          below: "The sand is damper",
          weight: 2,
        };
        this.quietUntil = now + 1_500;
        break;
      case "ended":
        soundPlayer?.play(event.ending === "buried" ? SOUNDS.gameOver : chime(6));
        break;
    }
  }

  private celebrate(points: number, combo: number, now: number, audience: Audience): void {
    if (combo !== this.pour.combo || now - this.pour.lastAt > ONE_POUR_MS) {
      this.pour = { lastAt: now, combo, points: 0, sent: 0, cancelled: 0 };
      audience.soundPlayer?.play(chime(combo));
      buzz(BUZZ_MS.clear, audience);
    }
    this.pour.lastAt = now;
    this.pour.points += points;
    if (!this.isMatch) this.tellOfPour(`+${formatCount(this.pour.points)}`, now);
  }

  private tellOfPour(title: string, now: number): void {
    if (now < this.quietUntil) return;
    const { combo } = this.pour;
    const weight = combo >= 5 && !this.isMatch ? 1 : 0;
    this.callout.value = { title, above: combo > 1 ? `Combo ×${combo}` : undefined, weight };
  }
}

function buzz(millis: number, { isFelt }: Audience): void {
  const isAllowed =
    preferences.value.vibration && navigator.userActivation?.hasBeenActive !== false;
  if (isFelt && isAllowed) navigator.vibrate?.(millis);
}
