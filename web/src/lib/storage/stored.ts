import { signal } from "@preact/signals";
import * as v from "valibot";
import { randomId } from "#lib/random/random";

const VERSION = 1;

/** Marks a stored game as open in this page, so that another tab can tell when it is taken. */
export const THIS_PAGE: string = randomId();

/** A tab's own storage outlasts a reload, and goes when the tab is closed. */
export type Scope = "browser" | "tab";

export interface Stored<T> {
  /** Reading it in a component or effect subscribes to it. */
  readonly value: T;
  /** Returns false if storage is blocked or full. The change then lasts until the page closes. */
  update(changes: Partial<T>): boolean;
  /** The props that tie a control to one of the values. */
  field<Name extends keyof T>(name: Name): { value: T[Name]; onChange(value: T[Name]): void };
}

export type StoredEntries<Entries extends v.ObjectEntries> = Stored<
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
>;

/**
 * Values kept in the browser under `plummet.NAME`, as JSON with a `version`.
 *
 * Give every field a fallback: damage then costs only that field.
 */
export function stored<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  scope: Scope = "browser",
): StoredEntries<Entries> {
  const key = `plummet.${name}`;
  const schema = v.object(entries);
  const current = signal(v.parse(schema, read(scope, key)));
  function reread(): void {
    current.value = v.parse(schema, read(scope, key));
  }
  addEventListener("storage", (event) => event.key === key && reread());
  // A page that Back has brought out of the browser's cache heard nothing while it was there.
  addEventListener("pageshow", (event) => event.persisted && reread());
  function update(changes: object): boolean {
    current.value = { ...current.peek(), ...changes };
    try {
      // Fields that a newer release wrote are carried along.
      const fields = { version: VERSION, ...read(scope, key), ...changes };
      storageOf(scope).setItem(key, JSON.stringify(fields));
      return true;
    } catch {
      return false;
    }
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

export function removeStored(name: string, scope: Scope = "browser"): void {
  try {
    storageOf(scope).removeItem(`plummet.${name}`);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** Throws where storage is blocked. */
function storageOf(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}

function read(scope: Scope, key: string): object {
  try {
    const saved: unknown = JSON.parse(storageOf(scope).getItem(key) ?? "{}");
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
