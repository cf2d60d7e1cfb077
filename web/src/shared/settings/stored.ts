import { signal } from "@preact/signals";
import * as v from "valibot";
import { SOLO_GAMES } from "#generated/types/constants";

const VERSION = 1;

export interface Stored<T> {
  /** Reading it in a component or effect subscribes to it. */
  readonly value: T;
  update(changes: Partial<T>): void;
  /** The props that tie a control to one of the values. */
  field<Name extends keyof T>(name: Name): { value: T[Name]; onChange(value: T[Name]): void };
}

/**
 * Values kept in the browser under `plummet.NAME`, as JSON with a `version`.
 *
 * Give every field a fallback: damage then costs only that field. Where storage is blocked or
 * full, changes last until the page closes.
 */
export function stored<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
): Stored<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const key = `plummet.${name}`;
  const schema = v.object(entries);
  const current = signal(v.parse(schema, read(key)));
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = v.parse(schema, read(key));
  });
  function update(changes: object): void {
    current.value = { ...current.peek(), ...changes };
    try {
      // Fields that a newer release wrote are carried along.
      localStorage.setItem(key, JSON.stringify({ version: VERSION, ...read(key), ...changes }));
    } catch {}
  }
  return {
    get value() {
      return current.value;
    },
    update,
    field: (name) => ({
      value: current.value[name],
      onChange: (value) => update({ [name]: value }),
    }),
  };
}

/** Removes what this browser knows of past play, and keeps its settings. */
export function forgetPlay(): void {
  const shelves = SOLO_GAMES.map((game) => `${game}-games`);
  const names = ["bests", "ghost", "outbox", "four-puzzles", ...shelves];
  try {
    for (const name of names) localStorage.removeItem(`plummet.${name}`);
  } catch {}
}

function read(key: string): object {
  try {
    const saved: unknown = JSON.parse(localStorage.getItem(key) ?? "{}");
    return typeof saved === "object" && saved !== null && !Array.isArray(saved) ? saved : {};
  } catch {
    return {};
  }
}

export function flag(fallback: boolean): v.GenericSchema<unknown, boolean> {
  return v.fallback(v.boolean(), fallback);
}

export function whole(min: number, max: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.unknown(), v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
