import { calm } from "#lib/browser/attention";
import { type Context, sprite } from "./canvas";
import { css, type Rgb, shaded } from "./colour";

const CAPACITY = 320;
const SPRITE_SIZE = 32;

interface Particle {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  size: number;
  born: number;
  life: number;
  picture?: ImageBitmap;
}

export interface Burst {
  readonly x: number;
  readonly y: number;
  readonly colour: Rgb;
  readonly count: number;
  /** In blocks a second. */
  readonly speed: number;
  /** In blocks. */
  readonly size: number;
}

const glows = new Map<Rgb, ImageBitmap>();

function glow(colour: Rgb): ImageBitmap {
  const picture =
    glows.get(colour) ??
    sprite(SPRITE_SIZE, SPRITE_SIZE, (context) => {
      const halo = context.createRadialGradient(16, 16, 2, 16, 16, 16);
      halo.addColorStop(0, css(colour, 0.8));
      halo.addColorStop(1, css(colour, 0));
      context.fillStyle = halo;
      context.fillRect(0, 0, SPRITE_SIZE, SPRITE_SIZE);
      context.fillStyle = css(shaded(colour, 0.45));
      context.fillRect(11, 11, 10, 10);
    });
  glows.set(colour, picture);
  return picture;
}

/** Glowing sparks, in a fixed pool. Places are in blocks, with y upward. */
export class Particles {
  private readonly pool: Particle[] = Array.from({ length: CAPACITY }, () => ({
    x: 0,
    y: 0,
    speedX: 0,
    speedY: 0,
    size: 0,
    born: 0,
    life: 0,
  }));
  private oldest = 0;
  private lastDeath = 0;

  burst({ x, y, colour, count, speed, size }: Burst, now: number): void {
    if (calm.value) return;
    for (let made = 0; made < count; made++) {
      const particle = this.pool[this.oldest++ % CAPACITY];
      if (!particle) continue;
      const angle = Math.random() * 2 * Math.PI;
      const push = speed * (0.25 + Math.random() * 0.75);
      particle.x = x;
      particle.y = y;
      particle.speedX = Math.cos(angle) * push * 0.7;
      particle.speedY = Math.sin(angle) * push + speed * 0.6;
      particle.size = size * (0.6 + Math.random() * 0.8);
      particle.born = now;
      particle.life = 380 + Math.random() * 420;
      particle.picture = glow(colour);
      this.lastDeath = Math.max(this.lastDeath, now + particle.life);
    }
  }

  isLive(now: number): boolean {
    return now < this.lastDeath;
  }

  /** Draws with the context's origin at the floor's left end, and `unit` pixels to a block. */
  draw(context: Context, unit: number, now: number): void {
    if (!this.isLive(now)) return;
    context.globalCompositeOperation = "lighter";
    for (const particle of this.pool) {
      const age = Math.max(0, now - particle.born);
      if (age >= particle.life || !particle.picture) continue;
      const seconds = age / 1000;
      const spent = age / particle.life;
      const size = particle.size * unit * (1 - spent / 2);
      const x = (particle.x + particle.speedX * seconds) * unit;
      const y = (particle.y + particle.speedY * seconds - 12 * seconds * seconds) * unit;
      context.globalAlpha = 1 - spent * spent;
      context.drawImage(particle.picture, x - size / 2, -y - size / 2, size, size);
    }
    context.globalAlpha = 1;
    context.globalCompositeOperation = "source-over";
  }
}
