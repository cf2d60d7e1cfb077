import { type Signal, signal } from "@preact/signals";
import type { Event, Input, Mode, Status } from "#generated/types/sand";
import { formatCount } from "#shared/format";
import { seedInAddress } from "#shared/play/address";
import { Session } from "#shared/play/session";
import { handling } from "#shared/settings/handling";
import { preferences } from "#shared/settings/preferences";
import { randomSeed } from "#shared/wasm";
import type { Stage } from "./draw/stage";
import { SandGame } from "./rules";
import { chime, SOUNDS } from "./sounds";

const MUSIC_TEMPO = 76;
/** Rows of one pour vanish a moment apart. They share a chime, a buzz and a running total. */
const ONE_POUR_MS = 900;
const BUZZ_MS = { landing: 12, clear: 45 };

function createGame(seed: bigint, mode: Mode): SandGame {
  return new SandGame(seed, { mode, handling: handling.value });
}

export class SandSession extends Session<SandGame, Input, Mode> {
  readonly status: Signal<Status>;
  private field: Stage | undefined;
  private pour = { lastAt: -Infinity, combo: 0, points: 0 };
  private quietUntil = 0;

  constructor(mode: Mode) {
    super("sand", createGame(seedInAddress() ?? randomSeed(), mode), MUSIC_TEMPO);
    this.status = signal(this.engine.status());
  }

  showOn(field: Stage): void {
    this.field = field;
    this.redraw();
  }

  /** Draws at once, for a canvas that resizing has just wiped. */
  repaint(): void {
    this.field?.draw(this.engine, this.status.peek(), performance.now());
  }

  protected override createEngine(seed: bigint, mode: Mode): SandGame {
    return createGame(seed, mode);
  }

  protected override openEngine(replay: Uint8Array): SandGame {
    return SandGame.open(replay);
  }

  protected override showAfresh(): void {
    this.field?.reset();
    this.status.value = this.engine.status();
  }

  protected override present(now: number): boolean {
    if (this.engine.hasNewStatus()) this.status.value = this.engine.status();
    const events = this.engine.takeEvents();
    if (events) for (const event of events) this.react(event, now);
    return this.field?.draw(this.engine, this.status.value, now) ?? false;
  }

  private react(event: Event, now: number): void {
    this.field?.react(event, now);
    switch (event.type) {
      case "slid":
        this.speaker.play(SOUNDS.slide, 60);
        break;
      case "turned":
        this.speaker.play(SOUNDS.turn);
        break;
      case "crumbled":
        this.speaker.play(SOUNDS.crumble);
        if (event.plunge > 0) this.speaker.play(SOUNDS.plunge);
        this.buzz(BUZZ_MS.landing);
        break;
      case "cleared":
        this.celebrate(event.points, event.combo, now);
        // Zen has no end at which to keep a best.
        if (this.mode.value === "zen") this.keepBest();
        break;
      case "levelled_up":
        this.speaker.play(SOUNDS.levelUp);
        this.shout.value = {
          title: `Level ${event.level}`,
          below: "The sand is damper",
          weight: 2,
        };
        this.quietUntil = now + 1_500;
        break;
      case "ended":
        this.speaker.play(event.ending === "buried" ? SOUNDS.gameOver : chime(6));
        this.finish();
        break;
    }
  }

  private celebrate(points: number, combo: number, now: number): void {
    if (combo !== this.pour.combo || now - this.pour.lastAt > ONE_POUR_MS) {
      this.pour = { lastAt: now, combo, points: 0 };
      this.speaker.play(chime(combo));
      this.buzz(BUZZ_MS.clear);
    }
    this.pour.lastAt = now;
    this.pour.points += points;
    if (now < this.quietUntil) return;
    this.shout.value = {
      title: `+${formatCount(this.pour.points)}`,
      above: combo > 1 ? `Combo ×${combo}` : undefined,
      weight: combo >= 5 ? 1 : 0,
    };
  }

  private buzz(millis: number): void {
    const isFelt = preferences.value.vibration && this.stage.value === "playing";
    if (isFelt && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(millis);
  }
}
