/** A game that plays itself on a canvas. */
export interface Demo {
  /** In device pixels. */
  resize(width: number, height: number): void;
  /** Plays on for `elapsed` whole milliseconds, and draws. */
  frame(elapsed: number, now: number): void;
  dispose(): void;
}

/** Fetches the code of a game's demo. */
export type LoadDemo = () => Promise<{ createDemo(host: HTMLElement): Promise<Demo> }>;
