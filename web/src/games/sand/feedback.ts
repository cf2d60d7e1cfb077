import type { Signal } from "@preact/signals";
import type { Event } from "#generated/types/sand";
import type { SoundPlayer } from "#lib/audio/soundPlayer";
import { attackWords, type CalloutText, countdownCallout } from "#lib/play/callouts";
import { countdownSound, THREAT } from "#lib/play/sounds";
import { preferences } from "#lib/settings/preferences";
import { formatCount } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { sandText } from "#lib/text/sand";
import { chime, SOUNDS } from "./sounds";

/** The rows of one cascade clear a moment apart. They share a chime, a vibration and a total. */
const CASCADE_MS = 900;
const VIBRATION_MS = { landing: 12, clear: 45 };

export interface Outputs {
  readonly soundPlayer: SoundPlayer | undefined;
  /** True only for the player's own board, while they are playing it. */
  readonly vibrates: boolean;
}

/** Turns one board's events into sound, vibration and words. */
export class Feedback {
  private cascade = { lastAt: -Infinity, combo: 0, points: 0, sent: 0, cancelled: 0 };
  private quietUntil = 0;

  /** In a match, a clear shows the rows that it sends, and not its points. */
  constructor(
    private readonly callout: Signal<CalloutText | undefined>,
    private readonly isMatch: boolean,
    private readonly hasGotDamper: () => boolean,
  ) {}

  react(event: Event, now: number, outputs: Outputs): void {
    const { soundPlayer } = outputs;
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
        vibrate(VIBRATION_MS.landing, outputs);
        break;
      case "cleared":
        this.addClear(event.points, event.combo, now, outputs);
        break;
      case "attacked":
        this.cascade.sent += event.sent;
        this.cascade.cancelled += event.cancelled;
        this.showCascade(attackWords(this.cascade), now);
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
          title: playText.levelReached(event.level),
          below: this.hasGotDamper() ? sandText.damper : undefined,
          weight: 2,
        };
        this.quietUntil = now + 1_500;
        break;
      case "ended":
        soundPlayer?.play(event.ending === "buried" ? SOUNDS.gameOver : chime(6));
        break;
    }
  }

  private addClear(points: number, combo: number, now: number, outputs: Outputs): void {
    if (combo !== this.cascade.combo || now - this.cascade.lastAt > CASCADE_MS) {
      this.cascade = { lastAt: now, combo, points: 0, sent: 0, cancelled: 0 };
      outputs.soundPlayer?.play(chime(combo));
      vibrate(VIBRATION_MS.clear, outputs);
    }
    this.cascade.lastAt = now;
    this.cascade.points += points;
    if (!this.isMatch) this.showCascade(`+${formatCount(this.cascade.points)}`, now);
  }

  private showCascade(title: string, now: number): void {
    if (now < this.quietUntil) return;
    const { combo } = this.cascade;
    const weight = combo >= 5 && !this.isMatch ? 1 : 0;
    this.callout.value = { title, above: combo > 1 ? sandText.comboOf(combo) : undefined, weight };
  }
}

function vibrate(millis: number, { vibrates }: Outputs): void {
  const isAllowed =
    preferences.value.vibration && navigator.userActivation?.hasBeenActive !== false;
  if (vibrates && isAllowed) navigator.vibrate?.(millis);
}
