import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => localStorage.clear());

/** A browser with nothing stored, whose `volume` stays on the device. */
async function device(account, player = "ada") {
  vi.resetModules();
  localStorage.clear();
  const { stored, whole } = await import("#lib/storage/stored");
  const { SettingsSync } = await import("./sync");
  const number = v.fallback(whole(0, 100), 50);
  const store = stored("test", { das: number, arr: number, volume: number });
  const server = { account, before: () => {} };
  async function exchange(changes) {
    server.before();
    return { ...Object.assign(server.account, changes) };
  }
  const syncAs = (id) =>
    new SettingsSync({ test: { store, fields: ["das", "arr"] } }, id, exchange);
  return { store, server, syncAs, sync: syncAs(player) };
}

test("a new account takes the device's settings, and a second device the account's", async () => {
  const account = {};
  const laptop = await device(account);
  laptop.store.update({ das: 80, volume: 10 });
  await laptop.sync.run();
  expect(account).toEqual({ "test.das": 80, "test.arr": 50 });

  const phone = await device(account);
  phone.store.update({ das: 5, volume: 99 });
  await phone.sync.run();
  expect(phone.store.value).toEqual({ das: 80, arr: 50, volume: 99 });
  expect(phone.sync.changes).toBeUndefined();
});

test("a change made offline is merged with another device's", async () => {
  const { store, sync, server } = await device({});
  await sync.run();
  store.update({ das: 1 });
  server.before = () => {
    throw new Error("offline");
  };
  await expect(sync.run()).rejects.toThrow("offline");
  server.account["test.arr"] = 2;
  server.before = () => {};
  await sync.run();
  expect(server.account).toEqual({ "test.das": 1, "test.arr": 2 });
  expect(store.value).toMatchObject({ das: 1, arr: 2 });
});

test("a change made while the server answers is kept, and sent next", async () => {
  const { store, sync, server } = await device({ "test.das": 7, "test.arr": 7 });
  server.before = () => store.update({ das: 9 });
  await sync.run();
  expect(store.value).toMatchObject({ das: 9, arr: 7 });
  expect(sync.changes).toEqual({ "test.das": 9 });
});

test("a value that makes no sense here is neither used nor overwritten", async () => {
  const account = { "test.das": "fast", "test.arr": 900, "later.thing": 1 };
  const { store, sync, server } = await device({ ...account });
  await sync.run();
  await sync.run();
  expect(store.value).toMatchObject({ das: 50, arr: 50 });
  expect(server.account).toEqual(account);
});

test("one player's unsent change does not reach the next player's account", async () => {
  const { store, sync, syncAs, server } = await device({});
  await sync.run();
  store.update({ das: 1 });
  server.account = { "test.das": 70, "test.arr": 70 };
  await syncAs("bo").run();
  expect([server.account["test.das"], store.value.das]).toEqual([70, 70]);
});
