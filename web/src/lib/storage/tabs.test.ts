import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { fakeBrowser } from "./tabs.test-support";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

async function load() {
  const { stored, removeStored } = await import("./stored");
  const list = v.fallback(v.array(v.string()), []);
  const store = stored("test", { list, name: v.fallback(v.string(), "") });
  const add = (item) => store.update(({ list }) => ({ list: [...list, item] }));
  return { store, add, remove: () => removeStored("test") };
}

async function twoTabs() {
  const browser = fakeBrowser();
  return { ...browser, a: await browser.openTab(load), b: await browser.openTab(load) };
}

const valueIn = (tab) => tab(({ store }) => store.value);

test("two tabs that change different fields at once keep both changes", async () => {
  const { a, b, deliver } = await twoTabs();
  a(({ store }) => store.update({ name: "Ada" }));
  b(({ add }) => add("b"));
  deliver();
  for (const tab of [a, b]) expect(valueIn(tab)).toEqual({ name: "Ada", list: ["b"] });
});

test("however two tabs' additions to a list interleave, each is there once", async () => {
  for (const steps of ["ab.", "ba.", "aabb.", "abab.", "a.ba.b.", "abba.ab."]) {
    const { a, b, deliver } = await twoTabs();
    const added = [];
    for (const [place, step] of [...steps].entries()) {
      if (step === ".") deliver();
      else ({ a, b })[step](({ add }) => added.push(step + place) && add(step + place));
    }
    expect(valueIn(a).list.toSorted(), steps).toEqual(added.toSorted());
    expect(valueIn(b), steps).toEqual(valueIn(a));
  }
});

test("a change that another tab saw and then replaced is not made again", async () => {
  const { a, b, deliver } = await twoTabs();
  a(({ store }) => store.update({ name: "Ada" }));
  deliver();
  b(({ store }) => store.update({ name: "Bo" }));
  deliver();
  expect(valueIn(a).name).toBe("Bo");
});

test("a value that another tab removes stays removed", async () => {
  const { a, b, deliver, disk } = await twoTabs();
  a(({ add }) => add("a"));
  b(({ remove }) => remove());
  deliver();
  expect(disk.get("plummet.test")).toBeNull();
  expect(valueIn(a).list).toEqual([]);
});

test("an old change is not made again", async () => {
  vi.useFakeTimers();
  const { a, b, deliver } = await twoTabs();
  a(({ add }) => add("a"));
  vi.advanceTimersByTime(60_000);
  b(({ add }) => add("b"));
  deliver();
  expect(valueIn(a).list).toEqual(["b"]);
});

test("a value from another release opens, and its other fields are kept", async () => {
  const { disk, openTab, deliver } = fakeBrowser();
  disk.set("plummet.test", '{"version":1,"name":"Ada","list":7,"newer":true}');
  const tab = await openTab(load);
  tab(({ add }) => add("a"));
  deliver();
  const fields = { version: 1, name: "Ada", list: ["a"], newer: true };
  expect(JSON.parse(disk.get("plummet.test"))).toMatchObject(fields);
});

test("with storage blocked, changes last as long as the page", async () => {
  const { store, add } = (await fakeBrowser().openTab(load))((modules) => modules);
  vi.stubGlobal("localStorage", undefined);
  expect([add("a"), add("b")]).toEqual([false, false]);
  expect(store.value.list).toEqual(["a", "b"]);
});
