export type Rgb = readonly [red: number, green: number, blue: number];

/** A colour moved towards white by a positive `amount`, or towards black by a negative one. */
export function shaded([red, green, blue]: Rgb, amount: number): Rgb {
  const move = (part: number): number =>
    Math.round(amount > 0 ? part + (255 - part) * amount : part * (1 + amount));
  return [move(red), move(green), move(blue)];
}

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgb(${red} ${green} ${blue} / ${alpha})`;
}

/** The design tokens, for canvases. */
export const PALETTE = {
  pink: [255, 0, 102],
  yellow: [255, 204, 0],
  cyan: [0, 204, 255],
  lime: [102, 255, 0],
  white: [255, 255, 255],
} as const satisfies Record<string, Rgb>;
