import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { randomId } from "#lib/random/random";

const VERSION = 1;

/** Far longer than a write takes to reach the other tabs. An older one is not repeated. */
const RACE_WINDOW_MS = 10_000;
const MOST_WRITERS = 4;

/** For each page that has written a value lately, the number of its last write that is in it. */
const writersSchema = v.fallback(v.record(v.string(), v.number()), {});

/** Marks a stored game as open in this page, so that another tab can tell when it is taken. */
export const THIS_PAGE: string = randomId();

/** A tab's own storage outlasts a reload, and goes when the tab is closed. */
export type Scope = "browser" | "tab";

/**
 * The fields to replace. A change that depends on what is stored, such as adding to a list, must be
 * a function, which may be called again. It returns nothing to leave the value as it is.
 */
export type Change<T> = Partial<T> | ((value: T) => Partial<T> | undefined);

export interface Stored<T> {
  /** Reading it in a component or effect subscribes to it. */
  readonly value: T;
  /** Returns false if storage is blocked or full. The change then lasts until the page closes. */
  update(change: Change<T>): boolean;
  /** As `update`, for fields from outside, which are checked as stored ones are. */
  adopt(fields: Readonly<Record<string, unknown>>): void;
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
 *
 * Each tab reads its own copy of the browser's storage, which lags behind the others' writes, and
 * Web Locks are missing on plain http. So one tab can overwrite a change that it has not yet seen.
 * A value therefore records whose writes it includes, and a tab that finds its own missing makes
 * that change again.
 */
export function stored<Entries extends v.ObjectEntries>(
  name: string,
  entries: Entries,
  scope: Scope = "browser",
): StoredEntries<Entries> {
  const key = `plummet.${name}`;
  const schema = v.object(entries);
  type Value = v.InferOutput<typeof schema>;
  let text = read(scope, key);
  const current = signal(v.parse(schema, fieldsOf(text)));
  let recent: { readonly number: number; readonly at: number; readonly change: Change<Value> }[] =
    [];
  let writeCount = 0;

  /** Takes in what other tabs have written, and repeats any change that they overwrote. */
  function refresh(): void {
    recent = recent.filter(({ at }) => performance.now() - at < RACE_WINDOW_MS);
    const latest = read(scope, key);
    if (latest === text) return;
    text = latest;
    const fields = fieldsOf(text);
    current.value = v.parse(schema, fields);
    const included = v.parse(writersSchema, fields.writers)[THIS_PAGE] ?? 0;
    // A value that was removed, or replaced whole, must stay so.
    if (!fields.writers) recent = [];
    const lost = recent.filter(({ number }) => number > included);
    recent = recent.filter(({ number }) => number <= included);
    for (const { change } of lost) write(change);
  }

  function write(change: Change<Value>): boolean {
    const changes = typeof change === "function" ? change(current.peek()) : change;
    if (!changes) return true;
    current.value = { ...current.peek(), ...changes };
    const fields = fieldsOf(text);
    const { [THIS_PAGE]: _, ...others } = v.parse(writersSchema, fields.writers);
    const writers = [...Object.entries(others), [THIS_PAGE, ++writeCount]].slice(-MOST_WRITERS);
    recent.push({ number: writeCount, at: performance.now(), change });
    // Fields that a newer release wrote are carried along.
    const next = { version: VERSION, ...fields, ...changes, writers: Object.fromEntries(writers) };
    try {
      const json = JSON.stringify(next);
      storageOf(scope).setItem(key, json);
      text = json;
      return true;
    } catch {
      return false;
    }
  }

  function update(change: Change<Value>): boolean {
    return batch(() => {
      refresh();
      return write(change);
    });
  }

  // In a batch, so that no reader sees a value from which this tab's change is missing.
  addEventListener("storage", (event) => event.key === key && batch(refresh));
  // A page that Back has brought out of the browser's cache heard nothing while it was there.
  addEventListener("pageshow", (event) => event.persisted && batch(refresh));
  return {
    get value() {
      return current.value;
    },
    update,
    adopt: (fields) => update((value) => v.parse(schema, { ...value, ...fields })),
    field: (name) => ({
      value: current.value[name],
      onChange: (value) => update({ [name]: value } as object),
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

function read(scope: Scope, key: string): string | null {
  try {
    return storageOf(scope).getItem(key);
  } catch {
    return null;
  }
}

function fieldsOf(text: string | null): Record<string, unknown> {
  try {
    const saved: unknown = JSON.parse(text ?? "{}");
    return typeof saved === "object" && !Array.isArray(saved) ? { ...saved } : {};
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
