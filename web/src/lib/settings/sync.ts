// Keeps some of the browser's settings the same as an account's on the server.

import * as v from "valibot";
import { stored } from "#lib/storage/stored";

/** By name, such as `handling.das_ms`. */
export type Values = Readonly<Record<string, unknown>>;

export interface SyncedStore {
  readonly store: { readonly value: Values; adopt(fields: Values): void };
  /** Those that follow the account. By default, all do. */
  readonly fields?: readonly string[];
}

/** Sends the changes, if there are any, and returns all of the account's settings. */
export type Exchange = (changes: Values | undefined) => Promise<Values>;

/** What this browser and an account last agreed on. Whatever differs from it was changed here. */
const agreed = stored("synced-settings", {
  player: v.fallback(v.string(), ""),
  values: v.fallback(v.record(v.string(), v.unknown()), {}),
});

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function only(values: Values, keeps: (name: string) => boolean): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => keeps(name)));
}

export class SettingsSync {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly stores: Readonly<Record<string, SyncedStore>>,
    private readonly player: string,
    private readonly exchange: Exchange,
  ) {}

  /** Reading it in an effect subscribes to them all. */
  get values(): Values {
    const entries = Object.entries(this.stores).flatMap(([prefix, { store, fields }]) =>
      (fields ?? Object.keys(store.value)).map((field) => [
        `${prefix}.${field}`,
        store.value[field],
      ]),
    );
    return Object.fromEntries(entries);
  }

  /** What the account has yet to be told. At a first sign-in here, its own settings win. */
  get changes(): Values | undefined {
    const [{ player, values: last }, now] = [agreed.value, this.values];
    const changes = only(now, (name) => name in last && !isSame(now[name], last[name]));
    return player === this.player && Object.keys(changes).length > 0 ? changes : undefined;
  }

  /** If it fails, the changes are kept for the next time. */
  run(): Promise<void> {
    const done = this.queue.then(() => this.merge());
    this.queue = done.catch(() => {});
    return done;
  }

  private async merge(): Promise<void> {
    const before = this.values;
    let remote = await this.exchange(this.changes);
    const missing = only(before, (name) => !(name in remote));
    if (Object.keys(missing).length > 0) remote = await this.exchange(missing);

    // Whatever the player changed while the server was answering stays, and is sent next time.
    const meanwhile = this.values;
    const isUntouched = (name: string): boolean => isSame(meanwhile[name], before[name]);
    for (const [name, value] of Object.entries(only(meanwhile, isUntouched))) {
      const [prefix = "", field = ""] = name.split(".");
      if (!isSame(value, remote[name])) this.stores[prefix]?.store.adopt({ [field]: remote[name] });
    }
    // A value that this release cannot use counts as agreed, so that it is not overwritten.
    const values = { ...before, ...only(this.values, isUntouched) };
    agreed.update({ player: this.player, values });
  }
}
